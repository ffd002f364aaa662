"""One page as a file of any format."""

from typing import Literal, get_args

from punchboard.scene.piece import Page

FileFormat = Literal["png", "svg", "pdf"]
FILE_FORMATS: tuple[FileFormat, ...] = get_args(FileFormat)


def page_bytes(page: Page, file_format: FileFormat, dpi: float, title: str = "", credit: str = "") -> bytes:
    """Only a PNG has a `dpi`. Each writer is imported when it is needed, since their libraries are slow to load."""
    if file_format == "png":
        from punchboard.write.png import Raster

        return Raster.of(page, dpi, title, credit).png()
    if file_format == "svg":
        from punchboard.write.svg import svg_bytes

        return svg_bytes(page, title, credit)
    from punchboard.write.pdf import pdf_bytes

    return pdf_bytes([page], title, credit)
