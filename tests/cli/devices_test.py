"""loyd devices, with the real drivers, their stand-ins, and none."""

from harness import EASY, CommandTest


class DevicesTest(CommandTest):
    def test_the_cpu_device_is_listed(self):
        out, err = self.loyd("devices")
        self.assertRegex(out, r"(?m)^\d+ +cpu +[\d.]+ [MGT]i?B  \S")
        self.assertEqual(err, "")

    def test_a_machine_with_no_driver_has_none(self):
        self.environment.update(OCL_ICD_VENDORS=str(self.folder), CUDA_VISIBLE_DEVICES="")
        self.assertEqual(self.answers("devices"), [])
        out, err = self.loyd("devices")
        self.assertEqual(out, "")
        self.assertIn("found no device", err)

    def test_gpus_come_first(self):
        self.use_stand_in("opencl", gpus=2, memory=80 << 30)
        devices = self.answers("devices")
        second = {"number": 1, "name": "Stand-in GPU 1", "kind": "gpu", "bytes": 80 << 30}
        self.assertEqual(devices[1], {"status": "device", **second})
        self.assertEqual([device["kind"] for device in devices], ["gpu", "gpu", "cpu"])

    def test_cuda_alone_shows_a_gpu(self):
        self.use_stand_in("cuda")
        self.assertEqual(self.answer("devices")["name"], "Stand-in CUDA GPU 0")
        self.assertEqual(self.stand_in_report()["failures"], 0)

    def test_a_driver_that_fails_shows_none(self):
        for driver in ("opencl", "cuda"):
            self.use_stand_in(driver, fail=1)
            self.assertEqual(self.answers("devices"), [])

    def test_commands_that_prove_take_the_options(self):
        options = ["--device", "cpu", "--device-memory", "1G"]
        for words in (["solve", EASY], ["hint", EASY], ["cube", "solve", "R"]):
            self.assertNotIn("device", self.answers(*words, *options)[0])
        self.assertIn("does not apply", self.loyd("check", EASY, *options, code=2)[1])
        self.assertIn("auto, cpu, gpu or", self.loyd("solve", EASY, "--device", "tpu", code=2)[1])
