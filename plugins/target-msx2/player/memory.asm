; RAM that is not saved. The saved state lies below it, at STATE (see code/format.ts).
; A far address is a bank, then an address in 8000h-9FFFh. Bank 0 means none.

STACK_TOP       equ 0xF380
ENTRY_SIZE      equ 32
VOICE_SIZE      equ 14

                org WORK_RAM-4
ink:            ds 4            ; the byte for each pair of a glyph's pixels, at xxFCh
; An entry: the far address of its stub, 1 if it is locked, then its text or its weight.
list:           ds LIST_LENGTH*ENTRY_SIZE
unpacked:       ds STRIP_SIZE
text_buffer:    ds 0x700
text_limit:     ds 1            ; on a boundary of 256, so that one byte shows a full buffer

text_end:       ds 2
page_start:     ds 2
code_bank:      ds 1
low_bank:       ds 1            ; what 8000h shows, for the interrupt to put back
laps:           ds 2            ; scenes entered since the keys were last read
right:          ds 4            ; the right operand
work:           ds 4            ; a multiplier or a quotient
total:          ds 4            ; of a pool's weights

list_count:     ds 1
list_rank:      ds 1
cursor:         ds 1
menu_top:       ds 1
menu_y:         ds 1
answer:         ds ANSWER_COLUMNS+1
answer_length:  ds 1
answer_limit:   ds 1
answer_target:  ds 2
letter:         ds 1            ; the last letter's place in the alphabet
marker_step:    ds 2
marker_phase:   ds 2
marker:         ds 1

blit:           ds 15           ; a VDP command
palette:        ds 32
typing:         ds 1
drawn_scene:    ds 3
drawn_portrait: ds 3
scene_valid:    ds 1
box_drawn:      ds 1
rows_drawn:     ds 1
panel_place:    ds 2
panel_size:     ds 2            ; its height is 0 when no panel is up

frame_time:     ds 1            ; in three-hundredths of a second
clock:          ds 2
held:           ds 1
held_frames:    ds 1
pressed:        ds 1

playing:        ds 3
music_time:     ds 1
voices:         ds 3*VOICE_SIZE
sound_voice:    ds VOICE_SIZE
ram_end:
