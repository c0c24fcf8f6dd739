; Three voices of music and one of sound on the PSG. rom/music.ts has the format.
; A voice ticks 60 times a second at either frame rate.

PSG_REGISTER equ 0xA0
PSG_WRITE    equ 0xA1
PSG_READ     equ 0xA2

V_BANK   equ 0                  ; the far address of its next event
V_LOOP   equ 3                  ; and of where it goes on at its end
V_TICKS  equ 6
V_KIND   equ 7                  ; the event, with the period's high bits
V_PERIOD equ 8
V_VOLUME equ 9
V_DECAY  equ 10
V_LEVEL  equ 11
V_FADE   equ 12                 ; ticks until the level drops

; Starts the state's music, unless it is playing.
update_music:
        ld hl,S_MUSIC
        ld de,playing
        call update_far
        ret z
        di
        ld hl,voices
        ld bc,3*VOICE_SIZE
        call zero_bytes
        ld hl,playing
        call read_far
        or a
        jr z,music_updated
        call map_banks
        ld h,b
        ld l,c
        ld de,voices
        call start_voice
        ld de,voices+VOICE_SIZE
        call start_voice
        ld de,voices+VOICE_SIZE+VOICE_SIZE
        call start_voice
music_updated:
        ei
        ret

; Starts the voice DE, looping, from the far address at HL.
start_voice:
        push hl
        ld bc,3
        ldir
        pop hl
        ld c,3
        ldir
        ld a,1
        ld (de),a
        ret

op_sound:
        di
        call fetch_far
        ld hl,sound_voice
        call write_far
        ld a,1
        ld (sound_voice+V_TICKS),a
        ei
        jp next

play_frame:
        ld a,(frame_time)
        ld hl,music_time
        add a,(hl)
play_tick:
        ld (music_time),a
        sub 5
        jr c,send_voices
        push af
        ld ix,voices
        ld b,4
tick_voices:
        call tick_voice
        ld de,VOICE_SIZE
        add ix,de
        djnz tick_voices
        pop af
        jr play_tick

send_voices:
        ld a,(low_bank)
        ld (WINDOW_8000),a
        ld d,0xBF               ; all off; the top bits keep the joystick ports' directions
        ld bc,0x0100            ; B: the channel's bit; C: its number
        ld ix,voices
        call send_voice
        ld ix,voices+VOICE_SIZE
        call send_voice
        ld ix,sound_voice
        ld a,(ix+V_BANK)
        or a
        jr nz,send_third
        ld ix,voices+VOICE_SIZE+VOICE_SIZE
send_third:
        call send_voice
        ld a,7
        ld e,d
; Writes E to register A.
set_psg:
        out (PSG_REGISTER),a
        ld a,e
        out (PSG_WRITE),a
        ret

send_voice:
        ld a,c
        add a,8
        ld e,(ix+V_LEVEL)
        call set_psg
        ld e,(ix+V_PERIOD)
        ld a,(ix+V_KIND)
        cp EVENT_REST
        jr nc,voice_sent
        cp EVENT_NOISE
        jr nc,send_noise
        ld a,c
        add a,a
        call set_psg
        ld a,c
        add a,a
        inc a
        ld e,(ix+V_KIND)
        call set_psg
        ld a,b
        jr open_channel
send_noise:
        ld a,6
        call set_psg
        ld a,b
        add a,a
        add a,a
        add a,a
open_channel:
        xor d
        ld d,a
voice_sent:
        sla b
        inc c
        ret
