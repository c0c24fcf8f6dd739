/** Inside the built editor's folder. */
export const DECODER_RESOURCE = "msx2/pictures.wasm";
export const PLAYER_RESOURCE = "msx2/player.bin";
