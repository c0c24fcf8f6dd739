; Unpacks pictures. One starts with its own colours, and then has a packed block for each strip (see rom/lz.ts).

; Copies colours from HL into the palette: a byte offset, a byte count, then the bytes. HL ends after them.
read_colors:
        ld a,(hl)
        inc hl
        ex de,hl
        ld hl,palette
        ld c,a
        ld b,0
        add hl,bc
        ex de,hl
        ld a,(hl)
        inc hl
        or a
        ret z
        ld c,a
        ldir
        ret

op_colors:
        push iy
        pop hl
        call read_colors
        push hl
        pop iy
        jp next

; Maps the picture whose far address is at HL and reads its colours. Z if there is none.
open_picture:
        call read_far
        or a
        ret z
        call map_banks
        ld h,b
        ld l,c
        call read_colors
        or 1
        ret

; Unpacks the block at HL. HL ends at the next block, and DE after the last byte.
unpack: bit 5,h
        jr z,unpack_start
        res 5,h
        ld a,(low_bank)
        inc a
        call map_banks
unpack_start:
        ld de,unpacked
unpack_token:
        ld a,(hl)
        inc hl
        or a
        ret z
        jp m,unpack_copy
        ld c,a
        ld b,0
        ldir
        jp unpack_token

unpack_copy:
        bit 6,a
        jr nz,unpack_far
        sub 0x80-3              ; 10LLLLLL, then the distance
        ld c,a
        ld b,0
        ld a,(hl)
        inc hl
        push hl
        ld l,a
        ld h,0xFF
unpack_repeat:
        add hl,de               ; a distance is stored as a negative number
        ldir
        pop hl
        jp unpack_token

unpack_far:                     ; 11DDDDLL, then the low bytes of the length and the distance
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        push hl
        ld l,b
        ld b,a
        rrca
        rrca
        or 0xF0
        ld h,a
        ld a,b
        and 3
        ld b,a
        jr unpack_repeat

; Puts the picture at "drawn_scene" on page 1, and then on the screen.
load_scene:
        ld hl,drawn_scene
        call open_picture
        jr z,blank_scene
        ld e,0
scene_strip:
        push de
        call unpack
        ld a,d                  ; a strip is a whole number of 256 bytes
        sub unpacked/256
        pop de
        push hl
        ld l,a
        ld d,0
        ld a,1
        call seek_page
        ld a,l
        ld hl,unpacked
        ld bc,VDP_DATA
scene_rows:
        otir
        inc e
        inc e
        dec a
        jr nz,scene_rows
        pop hl
        ld a,e
        cp SCREEN_HEIGHT
        jr c,scene_strip
show_scene:
        call display_off
        ld de,0
        ld bc,128*256+SCREEN_HEIGHT
        jp restore

blank_scene:
        ld de,0
        ld a,1
        call seek_page
        ld c,SCREEN_HEIGHT/2
        xor a
        ld b,a
blank_byte:
        out (VDP_DATA),a
        djnz blank_byte
        dec c
        jr nz,blank_byte
        jr show_scene

; Draws the picture at "drawn_portrait", or clears its place.
draw_portrait:
        ld hl,drawn_portrait
        call open_picture
        push af
        call nz,unpack
        ld a,(H_PORTRAIT_X)
        ld d,a
        ld e,PORTRAIT_Y
        ld bc,PORTRAIT_SIZE*128+PORTRAIT_SIZE
        pop af
        ld a,SLOT_BOX
        jp z,fill
        ld hl,unpacked
        ld c,VDP_DATA
        call seek_screen
portrait_row:
        call seek_near          ; the box lies wholly in the lower half
        ld b,PORTRAIT_SIZE/2
portrait_bytes:                 ; quicker than otir
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        outi
        jp nz,portrait_bytes
        inc e
        ld a,e
        cp PORTRAIT_Y+PORTRAIT_SIZE
        jp nz,portrait_row
        ret
