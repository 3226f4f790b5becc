/* spriteshadow:cast, the non-destructive filter. */
#include <math.h>

#include "common/context.h"
#include "live/properties.h"

typedef struct {
    GeglOperationFilter parent;
    Settings settings;
} LiveShadow;

typedef struct {
    GeglOperationFilterClass parent;
} LiveShadowClass;

/* GEGL looks these two up by name. */
G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query(GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register(GTypeModule *module);

GType live_shadow_get_type(void);
G_DEFINE_DYNAMIC_TYPE(LiveShadow, live_shadow, GEGL_TYPE_OPERATION_FILTER)

static const Settings *settings_of(GeglOperation *operation)
{
    return &((const LiveShadow *)operation)->settings;
}

static GeglRectangle input_box(GeglOperation *operation)
{
    const GeglRectangle *box = gegl_operation_source_get_bounding_box(operation, "input");
    return box ? *box : (GeglRectangle){0};
}

static gboolean can_cast(GeglRectangle box)
{
    return !gegl_rectangle_is_empty(&box) && sps_size_fits(box.width, box.height);
}

/* Known before any pixel is, so it holds the shadow of anything that the layer might show. */
static GeglRectangle get_bounding_box(GeglOperation *operation)
{
    GeglRectangle box = input_box(operation);
    if (!can_cast(box))
        return box;
    sps_rect room = sps_shadow_room(box.width, box.height, &settings_of(operation)->core);
    return sps_size_fits(room.width, room.height)
               ? (GeglRectangle){box.x + room.x, box.y + room.y, room.width, room.height}
               : box;
}

/* Any pixel may be the feet, so everything depends on everything. */
static GeglRectangle get_required_for_output(GeglOperation *operation,
                                             G_GNUC_UNUSED const char *pad,
                                             const GeglRectangle *region)
{
    GeglRectangle box = input_box(operation);
    return can_cast(box) ? box : *region;
}

static GeglRectangle get_cached_region(GeglOperation *operation, const GeglRectangle *region)
{
    return can_cast(input_box(operation)) ? get_bounding_box(operation) : *region;
}

static GeglRectangle get_invalidated_by_change(GeglOperation *operation,
                                               G_GNUC_UNUSED const char *pad,
                                               const GeglRectangle *region)
{
    return get_cached_region(operation, region);
}

/* 8-bit layers stay exact in 8 bits; 16 carry the deeper ones. */
static void prepare(GeglOperation *operation)
{
    const Babl *source = gegl_operation_get_source_format(operation, "input");
    const Babl *space =
        source && !babl_space_is_gray(babl_format_get_space(source)) ? source : NULL;
    const Babl *bytes = babl_format_with_space("R'G'B'A u8", space);
    gboolean is_shallow = source == bytes || source == babl_format_with_space("R'G'B' u8", space);
    const Babl *format = is_shallow ? bytes : babl_format_with_space("R'G'B'A u16", space);
    gegl_operation_set_format(operation, "input", format);
    gegl_operation_set_format(operation, "output", format);
}

/* A filter can neither move frames nor ask: a sheet's shadows are cut to their cells, and art that
 * may be a sheet gets a shadow for each figure. */
static sps_status cast(const sps_image *art, sps_settings settings, sps_rect room,
                       sps_picture *picture, sps_layout *layout)
{
    int threads = 1;
    g_object_get(gegl_config(), "threads", &threads, NULL);
    sps_context context = core_context(threads);
    g_autoptr(sps_sheet) sheet = NULL;
    g_autoptr(sps_result) result = NULL;
    sps_source source = {.image = *art};
    sps_report report;
    sps_status status = sps_sheet_read(&context, &source, &settings, &sheet, &report);
    if (status == SPS_ERROR_SHEET_OR_SPRITE) {
        settings.frames = SPS_FRAMES_ISLANDS;
        status = sps_sheet_read(&context, &source, &settings, &sheet, &report);
    }
    settings.overflow = report.frames == SPS_FRAMES_GRID ? SPS_OVERFLOW_CLIP : SPS_OVERFLOW_AUTO;
    if (status == SPS_OK)
        status = sps_sheet_cast(sheet, &settings,
                                &(sps_destination){.canvas = room, .picture = TRUE}, &result, NULL);
    if (status != SPS_OK)
        return status;
    *layout = *sps_result_layout(result);
    return sps_result_deliver(result, SPS_DELIVER_BAKED, SPS_NO_INDEX, picture);
}

/* Without a shadow, such as on an empty layer, the art passes through. */
static gboolean process(GeglOperation *operation, GeglBuffer *input, GeglBuffer *output,
                        const GeglRectangle *region, G_GNUC_UNUSED int level)
{
    const Babl *format = gegl_operation_get_format(operation, "input");
    int pixel_size = babl_format_get_bytes_per_pixel(format);
    GeglRectangle box = input_box(operation);
    GeglRectangle room = get_bounding_box(operation);
    g_autofree guint8 *pixels =
        can_cast(box) ? g_try_malloc_n((gsize)box.width * box.height, pixel_size) : NULL;
    sps_image art = {pixels,     box.width, box.height, (ptrdiff_t)box.width * pixel_size,
                     pixel_size, NULL};
    if (pixels)
        gegl_buffer_get(input, &box, 1, format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
    g_auto(sps_picture) picture = {0};
    sps_layout layout;
    gegl_buffer_clear(output, region);
    if (pixels && cast(&art, settings_of(operation)->core,
                       (sps_rect){room.x - box.x, room.y - box.y, room.width, room.height},
                       &picture, &layout) == SPS_OK)
        gegl_buffer_set(output,
                        GEGL_RECTANGLE(box.x - layout.shift_x, box.y - layout.shift_y, layout.width,
                                       layout.height),
                        0, format, picture.image.pixels, (int)picture.image.stride);
    else
        gegl_buffer_copy(input, region, GEGL_ABYSS_NONE, output, region);
    return TRUE;
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    properties_set(&((LiveShadow *)object)->settings, id, value);
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    properties_get(&((LiveShadow *)object)->settings, id, value);
}

static void live_shadow_init(LiveShadow *shadow)
{
    shadow->settings = settings_default();
}

static void live_shadow_class_init(LiveShadowClass *class)
{
    G_OBJECT_CLASS(class)->set_property = set_property;
    G_OBJECT_CLASS(class)->get_property = get_property;
    properties_install(G_OBJECT_CLASS(class));
    GeglOperationClass *operation = GEGL_OPERATION_CLASS(class);
    operation->prepare = prepare;
    operation->get_bounding_box = get_bounding_box;
    operation->get_required_for_output = get_required_for_output;
    operation->get_cached_region = get_cached_region;
    operation->get_invalidated_by_change = get_invalidated_by_change;
    operation->threaded = FALSE;
    GEGL_OPERATION_FILTER_CLASS(class)->process = process;
    /* No "op-version": GIMP discards a stored filter whose version has changed, and none is the
     * same for ever. */
    gegl_operation_class_set_keys(operation, "name", "spriteshadow:cast", "title",
                                  _("Live Sprite Shadow"), "categories", "light", "description",
                                  _("A sprite's shadow that follows each brush stroke"),
                                  "needs-alpha", "true", "license", "GPL3+", "gimp:menu-path",
                                  "<Image>/Filters/Light and Shadow/[Shadow]", "gimp:menu-label",
                                  _("Live Sprite Shadow..."), NULL);
}

static void live_shadow_class_finalize(G_GNUC_UNUSED LiveShadowClass *class)
{
}

const GeglModuleInfo *gegl_module_query(G_GNUC_UNUSED GTypeModule *module)
{
    static const GeglModuleInfo info = {GEGL_MODULE_ABI_VERSION};
    return &info;
}

gboolean gegl_module_register(GTypeModule *module)
{
    bind_catalogs();
    live_shadow_register_type(module);
    return TRUE;
}
