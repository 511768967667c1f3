export { type Chunk, someOf } from "./chunk.ts";
export { listSources } from "./list.ts";
export { READER_VERSION, readChunks } from "./read.ts";
