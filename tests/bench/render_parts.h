/* The parts of bench.render. Each starts with an empty scratch folder and a display, and prints its rows. */
#pragma once

/* render_crowds.c */
void race_pixman(void);
void race_other_art(void);
void race_gpu(void);
void grow_crowd(void);
void show_names(void);
void zoom_large_screen(void);

/* render_streaming.c */
void stream_packs(void);
void time_start(void);
void race_warm_start(void);
void pass_codes(void);
