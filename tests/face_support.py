"""Reads a rendered face as a player would: its pixels, and the words and bitmaps that can be seen on it."""

import ctypes
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

import punchboard

PER_MM = 4
_MM_PER_POINT = 25.4 / 72
_NOTICEABLE = 24  # of 255, in any channel
_LEAST_SHOWN = 0.1  # of a mark's box


class Mark(NamedTuple):
    """A run of text, or a bitmap's width in pixels. The box is left, top, right, bottom, in mm from the top left."""

    value: object
    box: tuple

    @property
    def center(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


class Face(NamedTuple):
    pixels: np.ndarray
    texts: list
    bitmaps: list

    @property
    def words(self):
        return sorted(text.value for text in self.texts)


def faces_of(source, **options):
    # At this dpi no bitmap is scaled down, so its width identifies it.
    files = punchboard.render(punchboard.load_game(source), file_format="pdf", dpi=10_000, **options)
    return {name: read_face(pdf) for name, pdf in files.items()}


def read_face(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        objects = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_IMAGE], max_depth=50))
        texts = list(_texts(page))
        bitmaps = [_bitmap(each, page) for each in objects if each.type == raw.FPDF_PAGEOBJ_IMAGE]
        pixels = pixels_of(page)
        # What is covered, or white on white, is in the file and not on the paper: hiding it changes nothing.
        for each in objects:
            raw.FPDFPageObj_SetIsActive(each, False)
        shown = changed(pixels, pixels_of(page))

    def visible(marks):
        return [mark for mark in marks if (area := crop(shown, mark.box)).size and area.mean() > _LEAST_SHOWN]

    return Face(pixels, visible(texts), visible(bitmaps))


def pixels_of(page):
    """At exactly PER_MM, where `page.render` would stretch the page to the next whole pixel."""
    width, height = (round(side * _MM_PER_POINT * PER_MM) for side in page.get_size())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    return bitmap.to_numpy()[..., ::-1].copy()


def crop(pixels, box):
    left, top, right, bottom = (max(0, round(edge * PER_MM)) for edge in box)
    return pixels[top:bottom, left:right]


def changed(first, second):
    """Where two pictures, or a picture and a colour, differ noticeably."""
    apart = np.abs(first.astype(np.int16) - np.asarray(second, np.int16)) > _NOTICEABLE
    return apart[..., 0] | apart[..., 1] | apart[..., 2]


def changed_area(first, second):
    """In square mm."""
    return changed(first.pixels, second.pixels).sum() / PER_MM**2


def _texts(page):
    text = page.get_textpage()

    def run_of(index):
        return ctypes.cast(raw.FPDFText_GetTextObject(text, index), ctypes.c_void_p).value

    typed = (index for index in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, index))
    for _, run in groupby(typed, run_of):
        letters = [(chr(raw.FPDFText_GetUnicode(text, index)), text.get_charbox(index)) for index in run]
        if boxes := [box for letter, box in letters if letter.strip()]:
            lefts, bottoms, rights, tops = zip(*boxes, strict=True)
            box = _in_mm((min(lefts), min(bottoms), max(rights), max(tops)), page)
            yield Mark("".join(letter for letter, _ in letters).strip(), box)


def _bitmap(image, page):
    box, form = image.get_bounds(), image.container
    while form:
        box, form = form.get_matrix().on_rect(*box), form.container
    return Mark(image.get_px_size()[0], _in_mm(box, page))


def _in_mm(box, page):
    (left, bottom, right, top), height = box, page.get_height()
    return tuple(edge * _MM_PER_POINT for edge in (left, height - top, right, height - bottom))
