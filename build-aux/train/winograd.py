"""A 3×3 convolution with a quarter of the products, which halves the time that training takes."""

import ctypes
import functools
import os
from typing import Any

import torch
from torch import Tensor

TILE, PLACES = 4, 36
OF_FILTERS = torch.tensor([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]])
FILTER_TRANSFORM = torch.kron(OF_FILTERS / 24, OF_FILTERS / 24)


@functools.cache
def load_library() -> ctypes.CDLL:
    return ctypes.CDLL(os.environ["QS_WINOGRAD"])


def run_pass(images: Tensor, patches: Tensor, for_outputs: bool, backwards: bool) -> None:
    shape = (ctypes.c_int * 4)(*images.shape)
    pointers = [ctypes.c_void_p(tensor.data_ptr()) for tensor in (images, patches)]
    load_library().winograd_pass(shape, for_outputs, backwards, *pointers)


def to_patches(images: Tensor, for_outputs: bool) -> Tensor:
    count, height, width, channels = images.shape
    patches = torch.empty(PLACES, count * -(-height // TILE) * -(-width // TILE), channels)
    run_pass(images.contiguous(), patches, for_outputs, backwards=False)
    return patches


def to_images(patches: Tensor, shape: torch.Size, for_outputs: bool) -> Tensor:
    images = torch.zeros(*shape[:3], patches.shape[2])
    run_pass(images, patches, for_outputs, backwards=True)
    return images


class Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, images: Tensor, filters: Tensor) -> Tensor:
        patches = to_patches(images, for_outputs=False)
        context.save_for_backward(patches, filters)
        return to_images(patches @ filters, images.shape, for_outputs=True)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor]:
        patches, filters = context.saved_tensors
        products = to_patches(gradients[0], for_outputs=True)
        of_images = to_images(products @ filters.mT, gradients[0].shape, for_outputs=False)
        return of_images, patches.mT @ products


def convolve(images: Tensor, weights: Tensor) -> Tensor:
    """Takes images as [image][y][x][channel], and weights as [y][x][input][output]."""
    filters = (FILTER_TRANSFORM @ weights.view(9, -1)).view(PLACES, *weights.shape[2:])
    return Convolution.apply(images, filters)
