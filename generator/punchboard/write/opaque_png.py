"""PNG without an alpha channel, as print shops and card sheets need."""

from punchboard.write.png import Raster
from punchboard.write.png_encoding import png_bytes


def opaque_png(raster: Raster) -> bytes:
    from PIL import Image

    art = raster.image()
    image = Image.new("RGB", art.size, "white")
    image.paste(art, mask=art)
    return png_bytes(image, raster.dpi, raster.title, raster.credit)
