// usage: picture_reader ROOT FILE...
// Loads each file as a texture, and prints a line: its size and its pixels in hexadecimal, or why it failed.
#include "pictures.gen.h"
#include "systems/assets/assets.h"

#include <stdio.h>

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    printf("failed: %s", event->cause);
}

int main(int argc, char **argv) {
    TrEngine *engine = tr_engine_create(&pictures_game, .asset_root = argv[1]);
    tr_engine_subscribe(engine, TrAssetFailedEvent, on_failed, NULL);
    for (int i = 2; i < argc; i++) {
        const TrImageData *image = tr_assets_image(engine, tr_engine_load_texture(engine, argv[i]));
        if (image) {
            printf("%u %u ", image->width, image->height);
            for (size_t at = 0; at < (size_t)image->width * image->height * 4; at++) {
                printf("%02x", image->pixels[at]);
            }
        }
        printf("\n");
    }
    tr_engine_destroy(engine);
    return 0;
}
