import type {Colour} from '../../../graphics/colour.ts';
import {Picture} from '../../../graphics/picture.ts';
import {type Box, capitalHeight, type PdfDocument} from '../../../io/pdf/document.ts';
import {type Figure, type OnText, Painter, type PlacedText} from '../art/painter.ts';
import {paints} from '../art/palette.ts';

/** A picture that is stored in a PDF, and can be drawn on any page at any size. */
export type Artwork = {readonly width: number; readonly height: number; draw(box: Box): void};

/** The pictures' own lettering is wide capitals, so the PDF's font fits the same room at a larger size. */
const textEnlargement = 1.15;

/** Embeds what `paint` paints, with its lettering as real text. */
export function embedArtwork(pdf: PdfDocument, paint: (onText: OnText) => Picture): Artwork {
  const texts: PlacedText[] = [];
  const picture = paint(text => texts.push(text));
  const drawPicture = pdf.embed(picture);
  const draw = (box: Box): void => {
    drawPicture(box);
    const scale = box.width / picture.width;
    for (const {text, x, y, height, width, colour, align, bold} of texts) {
      const top = box.y + y * scale;
      // A board that spans several pages is drawn on each, and most of its text is then off the page.
      if (top < 0 || top > pdf.kit.page.height) continue;
      const size = (textEnlargement * height * scale) / capitalHeight;
      pdf.line(text, box.x + x * scale, top, {size, colour, align, bold, maxWidth: Math.max(size, width * scale)});
    }
  };
  return {width: picture.width, height: picture.height, draw};
}

/** Embeds a figure on a square of one colour. */
export function embedFigure(
  pdf: PdfDocument,
  figure: Figure,
  pixels: number,
  background: Colour = paints.white,
): (box: Box) => void {
  const painter = new Painter(new Picture(pixels, pixels, background), {smooth: true});
  painter.draw(figure, {x: 0, y: 0, width: pixels, height: pixels});
  return pdf.embed(painter.picture);
}
