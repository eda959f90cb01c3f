/** The part of bidi-js that Parlour uses. The package has no types. */
declare module 'bidi-js' {
  type Embedding = {readonly levels: Uint8Array};
  export default function createBidi(): {
    getEmbeddingLevels(text: string): Embedding;
    getReorderedIndices(text: string, embedding: Embedding): number[];
    getMirroredCharactersMap(text: string, levels: Uint8Array): Map<number, string>;
  };
}
