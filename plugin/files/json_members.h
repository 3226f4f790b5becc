/* Members of JSON that somebody else wrote: one of the wrong type counts as missing, and a NULL
 * object has none. */
#ifndef JSON_MEMBERS_H
#define JSON_MEMBERS_H

#include <json-glib/json-glib.h>

static inline JsonNode *member(JsonObject *object, const char *name)
{
    return object ? json_object_get_member(object, name) : NULL;
}

static inline JsonObject *as_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static inline JsonArray *as_array(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static inline GType value_type(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
}

static inline const char *as_text(JsonNode *node)
{
    return value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
}

static inline gboolean as_number(JsonNode *node, double *number)
{
    if (value_type(node) != G_TYPE_INT64 && value_type(node) != G_TYPE_DOUBLE)
        return FALSE;
    *number = json_node_get_double(node);
    return TRUE;
}

/* Small enough to add to another. */
static inline gboolean as_whole(JsonNode *node, int *whole)
{
    double number;
    if (!as_number(node, &number) || !(number > -1e9 && number < 1e9) || number != (int)number)
        return FALSE;
    *whole = (int)number;
    return TRUE;
}

static inline guint length_of(JsonArray *array)
{
    return array ? json_array_get_length(array) : 0;
}

static inline JsonObject *object_at(JsonArray *array, guint index)
{
    return as_object(json_array_get_element(array, index));
}

/* What has the "frames": the root, or the one page in TexturePacker's form for Phaser. */
static inline JsonObject *page_of(JsonNode *root)
{
    JsonArray *pages = as_array(member(as_object(root), "textures"));
    return length_of(pages) == 1 && !member(as_object(root), "frames") ? object_at(pages, 0)
                                                                       : as_object(root);
}

/* A member of the root's "meta". */
static inline JsonNode *meta_member(JsonNode *root, const char *name)
{
    return member(as_object(member(as_object(root), "meta")), name);
}

#endif
