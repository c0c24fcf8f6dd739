type: freeform
title: Page seven
prompt: It will be the size of a page, with your thumbs all over it. Put in things that can be touched.
min_lines: 4
max_lines: 20
min_words: 16
