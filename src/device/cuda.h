/* NVIDIA's GPUs behind libcuda.so.1, for machines that have it but not NVIDIA's OpenCL. */
#ifndef LOYD_DEVICE_CUDA_H
#define LOYD_DEVICE_CUDA_H

#include "device/cuda_compiler.h"

typedef struct {
    int id;
    int architecture;
    CudaCompiler compiler;
} CudaGpu;

typedef struct {
    CudaApi api;
    CudaGpu gpus[MAX_DEVICES];
} Cuda;

/* Loads the libraries into `cuda`, and adds the GPUs for which there is a compiler. */
void cuda_find(Cuda *cuda, DeviceEntries *entries);

#endif
