export const CARTRIDGE_VIEW = "cartridge";
