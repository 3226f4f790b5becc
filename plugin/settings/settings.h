/* Every setting is declared once, in table.c. Procedure arguments, flags, preset keys, GEGL
 * properties, widgets and the reference in the docs are all made from it. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <glib-object.h>

#include "common/common.h"

typedef enum {
    BLEND_ALPHA,
    BLEND_PALETTE
} Blend;
typedef enum {
    DELIVER_BAKED,
    DELIVER_SEPARATE,
    DELIVER_APPENDED
} Deliver;
typedef enum {
    JSON_AUTO,
    JSON_ALWAYS,
    JSON_NEVER
} JsonWish;

/* The strings are interned and never NULL, so this copies like a number. */
typedef struct {
    sps_settings core;
    Blend blend;
    const char *atlas;

    Deliver deliver;
    int shadow_index;
    gboolean sequence, stack;
    const char *suffix;
    JsonWish json;

    sps_flip flip;
    const char *swap;
    const char *from, *to, *snap; /* palettes; `to` may name several, one a line */
    int tolerance;
    double gray;
    sps_color tint;
    double tint_amount;
    int colors;
    sps_bits bits;
} Settings;

/* The entry points. */
typedef enum {
    DOOR_LAYER = 1 << 0,   /* plug-in-sprite-shadow */
    DOOR_LIVE = 1 << 1,    /* spriteshadow:cast */
    DOOR_PALETTE = 1 << 2, /* plug-in-sprite-palette */
    DOOR_CAST = 1 << 3,    /* these four are the batch job's actions */
    DOOR_RECOLOR = 1 << 4,
    DOOR_PACK = 1 << 5,
    DOOR_UNPACK = 1 << 6,
    DOOR_EXPORT = 1 << 7, /* file-sprite-set-export */
    DOOR_BATCH = DOOR_CAST | DOOR_RECOLOR | DOOR_PACK | DOOR_UNPACK,
    DOOR_ANY = DOOR_LAYER | DOOR_LIVE | DOOR_PALETTE | DOOR_BATCH | DOOR_EXPORT,
} Doors;

typedef enum {
    GROUP_SHAPE,
    GROUP_LOOK,
    GROUP_GROUND,
    GROUP_FRAMES,
    GROUP_SOURCE,
    GROUP_FILES,
    GROUP_PALETTE,
    GROUP_COUNT,
} SettingGroup;

typedef enum {
    SETTING_NUMBER,  /* double */
    SETTING_INTEGER, /* int */
    SETTING_CHOICE,  /* an enum that counts from 0 */
    SETTING_SWITCH,  /* gboolean */
    SETTING_COLOR,   /* sps_color */
    SETTING_KEY,     /* sps_key */
    SETTING_PAD,     /* sps_pad */
    SETTING_TEXT,    /* the rest are strings */

    SETTING_FILE,
    SETTING_PALETTE,
    SETTING_PALETTES,
} SettingType;

typedef struct {
    const char *nick, *label;
} Choice;

typedef struct {
    const char *name;
    const char *label, *help; /* not yet translated */
    SettingGroup group;
    Doors doors;
    SettingType type;
    size_t offset;
    double low, high;
    double slider_high;                            /* where a slider ends, if before `high` */
    const Choice *choices;                         /* up to one without a nick */
    gboolean (*applies)(const Settings *settings); /* NULL if it always does */
} Setting;

typedef struct {
    const char *name, *title;
} SettingGroupInfo;

/* Ends with a setting without a name. */
extern const Setting setting_table[];
extern const SettingGroupInfo setting_groups[GROUP_COUNT];

#define FOR_EACH_SETTING(setting, wanted)                                                          \
    for (const Setting *(setting) = setting_table; (setting)->name; (setting)++)                   \
        if ((setting)->doors & (wanted))

Settings settings_default(void);

/* NULL if there is none. */
const Setting *setting_find(const char *name);

/* Values as text are the same in every locale. */
gboolean setting_parse(const Setting *setting, const char *text, Settings *settings,
                       GError **error);
char *setting_format(const Setting *setting, const Settings *settings);

/* What a value looks like: "-8..8", "cast|drop|blob", "#RRGGBB". */
char *setting_syntax(const Setting *setting);

/* Numbers, integers and switches are GValues of their own type; the rest are their text. */
void setting_get_value(const Setting *setting, const Settings *settings, GValue *value);
gboolean setting_set_value(const Setting *setting, const GValue *value, Settings *settings,
                           GError **error);

void setting_copy(const Setting *setting, const Settings *from, Settings *to);
sps_color *setting_color(const Setting *setting, Settings *settings);

/* #rgb, #rrggbb, either without the #, black or white. */
gboolean color_parse(const char *text, sps_color *color);
char *color_format(sps_color color);

/* Reads `count` whole numbers from 0 to SPS_MAX_SIDE with any of `separators` between them. */
gboolean lengths_parse(const char *text, const char *separators, int *lengths, guint count);

#endif
