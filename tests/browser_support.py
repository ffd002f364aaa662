"""Reading and driving a page in the browser."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from preview_support import PATIENCE_SECONDS
from support import on_white

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def pixels(image):
    """A picture as it shows, once it is up to date."""
    expect(image).to_have_attribute("aria-busy", "false")
    image.evaluate("image => image.decode().catch(() => {})")  # which a newer picture interrupts
    return on_white(Image.open(io.BytesIO(image.screenshot())))


def share_of(picture, color):
    return (np.abs(picture - color).max(axis=2) < 40).mean()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
