== ending storm
Thunder rolls over the roof.
@rumble hard for 2
robin: That was close.
