/* The least that a batch can cost: libpng decodes its inputs and encodes its outputs.
 *
 *     png-floor THREADS < LIST
 *
 * LIST has a line "read PATH" for each input, and then "write MODEL FILTER LEVEL PATH" for each
 * output, which gets the pixels of the PNG file MODEL. Models are loaded before the clock starts.
 * It gets its memory as the job does, and prints the milliseconds, which leave out the start of the
 * process. libpng aborts on errors. */
#include <png.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/memory.h"

enum {
    MOST_FILES = 1 << 15,
    MOST_THREADS = 256
};

/* In the file's own format. */
typedef struct {
    png_uint_32 width, height;
    int depth, type, color_count;
    png_color colors[256];
    size_t stride;
    png_bytep pixels;
} Picture;

typedef struct {
    char path[256];
    Picture model;
    int filter, level;
} File;

typedef struct {
    void (*work)(const File *file);
    File files[MOST_FILES];
    int count;
    atomic_int next;
} Stage;

static FILE *open_file(const char *path, const char *mode)
{
    FILE *stream = fopen(path, mode);
    if (!stream) {
        perror(path);
        abort();
    }
    return stream;
}

static void load(const char *path, Picture *picture)
{
    FILE *stream = open_file(path, "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);
    png_get_IHDR(png, info, &picture->width, &picture->height, &picture->depth, &picture->type,
                 NULL, NULL, NULL);
    png_colorp colors;
    if (png_get_PLTE(png, info, &colors, &picture->color_count))
        memcpy(picture->colors, colors, picture->color_count * sizeof *colors);
    picture->stride = png_get_rowbytes(png, info);
    picture->pixels = memory_allocate(picture->stride * picture->height);
    for (int passes = png_set_interlace_handling(png); passes; passes--)
        for (size_t y = 0; y < picture->height; y++)
            png_read_row(png, picture->pixels + y * picture->stride, NULL);
    png_destroy_read_struct(&png, &info, NULL);
    fclose(stream);
}

static void decode(const File *file)
{
    Picture picture;
    load(file->path, &picture);
    free(picture.pixels);
}

static void encode(const File *file)
{
    const Picture *model = &file->model;
    FILE *stream = open_file(file->path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_compression_level(png, file->level);
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE << file->filter);
    png_set_IHDR(png, info, model->width, model->height, model->depth, model->type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (model->color_count)
        png_set_PLTE(png, info, model->colors, model->color_count);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
    for (size_t y = 0; y < model->height; y++)
        png_write_row(png, model->pixels + y * model->stride);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

static void *take_files(void *data)
{
    Stage *stage = data;
    for (int i = stage->next++; i < stage->count; i = stage->next++)
        stage->work(&stage->files[i]);
    return NULL;
}

static void run_stage(Stage *stage, void (*work)(const File *file), int threads)
{
    pthread_t helpers[MOST_THREADS];
    int started = 0;
    stage->work = work;
    for (; started + 1 < threads && started + 1 < stage->count && started < MOST_THREADS; started++)
        pthread_create(&helpers[started], NULL, take_files, stage);
    take_files(stage);
    while (started--)
        pthread_join(helpers[started], NULL);
}

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int argc, char **argv)
{
    static Stage inputs;
    static Stage outputs;
    while (inputs.count < MOST_FILES && scanf(" read %255s", inputs.files[inputs.count].path) == 1)
        inputs.count++;
    for (; outputs.count < MOST_FILES; outputs.count++) {
        File *file = &outputs.files[outputs.count];
        char model[sizeof file->path];
        if (scanf(" write %255s %d %d %255s", model, &file->filter, &file->level, file->path) != 4)
            break;
        load(model, &file->model);
    }
    if (argc != 2 || !feof(stdin))
        return EXIT_FAILURE;
    int threads = (int)strtol(argv[1], NULL, 10);
    memory_keep_freed();
    double start = milliseconds();
    run_stage(&inputs, decode, threads);
    run_stage(&outputs, encode, threads);
    printf("%f\n", milliseconds() - start);
    return EXIT_SUCCESS;
}
