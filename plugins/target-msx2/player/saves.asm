; Three save slots in four areas of SRAM. A save goes into the spare area, and one byte of the directory then
; makes it the slot's, so a power cut leaves the old save or the new one. The ops take the slot as the value.
; An area: a mark, the story's stamp (4 bytes), a checksum (2), then the state.

SRAM        equ 0xA000
DIRECTORY   equ SRAM+2040       ; the area of each slot
PROBE       equ SRAM+2047
SAVE_MARK   equ 0x53
SAVE_HEADER equ 7

map_sram:
        ld a,(H_SRAM_BANK)
        ld (WINDOW_A000),a
        ret

; Without SRAM that bank number maps ROM, which a write does not change.
op_has_sram:
        call map_sram
        ld hl,PROBE
        ld a,(hl)
        cpl
        ld (hl),a
        cp (hl)
        cpl
        ld (hl),a
        call map_code_keeping_flags
        jp true_if_zero

map_code_keeping_flags:
        push af
        call map_code
        pop af
        ret

; Points DE at the directory's byte for slot L, and HL at its area.
find_slot:
        push hl
        call map_sram
        call check_directory
        pop hl
        ld de,DIRECTORY
        ld h,0
        add hl,de
        ex de,hl
        ld a,(de)
find_area:
        add a,a
        add a,a
        add a,a
        add a,SRAM/256
        ld h,a
        ld l,0
        ret

; New SRAM holds anything. A directory is three different areas.
check_directory:
        ld hl,DIRECTORY
        call read_far
        ld e,a
        or b
        or c
        cp 4
        jr nc,reset_directory
        ld a,e
        cp b
        jr z,reset_directory
        cp c
        jr z,reset_directory
        ld a,b
        cp c
        ret nz
reset_directory:
        ld hl,DIRECTORY
        xor a
        ld bc,0x0201
        jp write_far

; Sums the state at HL into DE, as Fletcher does.
checksum:
        ld bc,(H_STATE_SIZE)
        ld de,0
sum_byte:
        ld a,(hl)
        add a,e
        ld e,a
        add a,d
        ld d,a
        cpi
        jp pe,sum_byte
        ret

op_slot_state:
        call find_slot
        call read_slot_state
        call map_code_keeping_flags
        jp value_from_a

read_slot_state:
        ld a,(hl)
        cp SAVE_MARK
        ld a,SLOT_EMPTY
        ret nz
        ld de,H_STAMP
        ld b,4
compare_stamp:
        inc hl
        ld a,(de)
        inc de
        cp (hl)
        ld a,SLOT_FOREIGN
        ret nz
        djnz compare_stamp
        call read_far           ; the checksum, into BC
        push bc
        inc hl
        call checksum
        pop hl
        or a
        sbc hl,de
        ld a,SLOT_FOREIGN
        ret nz
        ld a,SLOT_USED
        ret

op_slot_label:
        call find_slot
        ld de,SAVE_HEADER+S_LABEL-STATE
        add hl,de
        call emit_text
saves_done:
        call map_code
        jp next

op_save:
        call find_slot
        push de
        ld hl,DIRECTORY
        call read_far
        xor b                   ; the one of 0 to 3 that is not there
        xor c
        push af
        call find_area
        push hl
        ld hl,STATE
        call checksum
        pop hl
        push de
        ld (hl),SAVE_MARK
        inc hl
        ex de,hl
        ld hl,H_STAMP
        ld bc,4
        ldir
        ex de,hl
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        ld hl,STATE
        ld bc,(H_STATE_SIZE)
        ldir
        pop af
        pop de
        ld (de),a
        jr saves_done

op_load:
        call find_slot
        ld de,SAVE_HEADER
        add hl,de
        ld de,STATE
        ld bc,(H_STATE_SIZE)
        ldir
        xor a
        ld (rows_drawn),a
        jr saves_done

op_erase:
        call find_slot
        ld (hl),0
        jr saves_done
