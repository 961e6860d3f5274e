"""Pictures for a maze to fill."""

from io import BytesIO

from PIL import Image, ImageDraw


def picture_of(draw, size=(400, 400), ground=255, mode="L", kind="PNG", **saving):
    image, file = Image.new(mode, size, ground), BytesIO()
    draw(ImageDraw.Draw(image))
    image.save(file, kind, **saving)
    return file.getvalue()


def ring(pen, ink=0, paper=255, at=0):
    pen.ellipse((at + 50, at + 50, at + 350, at + 350), ink)
    pen.ellipse((at + 140, at + 140, at + 260, at + 260), paper)
