; Moves the voice at IX on by one tick. Keeps B.

tick_voice:
        ld a,(ix+V_BANK)
        or a
        ret z
        dec (ix+V_TICKS)
        jr nz,fade_voice
read_event:
        call read_voice
        cp EVENT_END
        jr z,loop_voice
        cp EVENT_VOLUME
        jr nc,set_volume
        cp EVENT_HOLD
        jr z,hold_note
        ld (ix+V_KIND),a
        ld (ix+V_LEVEL),0
        cp EVENT_REST
        jr z,read_length
        call read_voice
        ld (ix+V_PERIOD),a
        ld a,(ix+V_VOLUME)
        ld (ix+V_LEVEL),a
        ld a,(ix+V_DECAY)
        ld (ix+V_FADE),a
read_length:
        call read_voice
        ld (ix+V_TICKS),a
        ret

hold_note:
        call read_length
fade_voice:
        ld a,(ix+V_LEVEL)
        or a
        ret z
        ld a,(ix+V_DECAY)
        or a
        ret z
        dec (ix+V_FADE)
        ret nz
        ld (ix+V_FADE),a
        dec (ix+V_LEVEL)
        ret

set_volume:
        and 15
        ld (ix+V_VOLUME),a
        call read_voice
        ld (ix+V_DECAY),a
        jr read_event

loop_voice:
        ld a,(ix+V_LOOP+1)
        ld (ix+V_BANK+1),a
        ld a,(ix+V_LOOP+2)
        ld (ix+V_BANK+2),a
        ld a,(ix+V_LOOP)
        ld (ix+V_BANK),a
        or a
        jr nz,read_event
        ret

read_voice:
        ld a,(ix+V_BANK)
        ld (WINDOW_8000),a
        ld l,(ix+V_BANK+1)
        ld h,(ix+V_BANK+2)
        ld a,(hl)
        inc hl
        bit 5,h
        jr z,keep_voice_place
        res 5,h
        inc (ix+V_BANK)
keep_voice_place:
        ld (ix+V_BANK+1),l
        ld (ix+V_BANK+2),h
        ret
