/* A cube unfolded: U on top, then L, F, R and B in a row, and D below. */
#ifndef LOYD_CLI_DRAWING_CUBE_NET_H
#define LOYD_CLI_DRAWING_CUBE_NET_H

/* After an empty line. `facelets` are as the library prints them. */
void draw_net(const char *facelets);

#endif
