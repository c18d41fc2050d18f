"""loyd.devices, and the keywords that choose one."""

import unittest

import loyd

EASY = "1 2 3/4 5 6/0 7 8"


class DevicesTest(unittest.TestCase):
    def test_devices_are_numbered_from_0(self):
        devices = loyd.devices()
        self.assertEqual([device.number for device in devices], [*range(len(devices))])
        self.assertEqual(devices[-1].kind, "cpu")
        self.assertTrue(devices[-1].name and devices[-1].bytes)

    def test_the_options_are_keywords(self):
        self.assertIsNone(loyd.solve(EASY, device="cpu", device_memory="1G").device)
        self.assertEqual(loyd.distances([EASY], device="cpu", device_memory=1 << 30), [2])
        with self.assertRaisesRegex(ValueError, "device_memory: 'lots'"):
            loyd.distances([EASY], device_memory="lots")

    def test_a_cube_takes_them_too(self):
        self.assertIsNone(loyd.cube.solve("R U", device="cpu", device_memory="1G").device)
        with self.assertRaisesRegex(OSError, "no device 99"):
            loyd.cube.solve("R U", device=99)

    def test_distances_are_the_same_on_a_device(self):
        boards = [board.rows for board in loyd.scramble("4x3", count=500, seed=1)]
        on_device = loyd.distances(boards, device=loyd.devices()[-1].number)
        self.assertEqual(on_device, loyd.distances(boards, device="cpu"))
        with self.assertRaisesRegex(OSError, "no device 99"):
            loyd.distances(boards, device=99)
