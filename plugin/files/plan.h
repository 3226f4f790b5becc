/* A job with all its paths worked out, and what its actions need to carry it out. */
#ifndef PLAN_H
#define PLAN_H

#include "files/art.h"
#include "files/job.h"

struct Plan {
    const Job *job;
    GPtrArray *tasks;
    char **variants;
    GPtrArray *recipes;    /* one for each variant */
    sps_context context;   /* for the core within one task */
    gboolean names_a_file; /* OUT does */
};

/* A task that would overwrite an input or another task's output already has its error. */
Plan *plan_new(const Job *job, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

static inline const Source *task_source(const Task *task, guint index)
{
    return task->sources->pdata[index];
}

char *output_path(const Plan *plan, const char *stem, const char *ending, const char *extension);

/* "-PALETTE" if there are several variants, else "". */
char *variant_ending(const Plan *plan, guint variant);

/* NAME.json for NAME.png, if there is one. */
char *atlas_beside(const char *path);

/* Whether `deliver` separate wrote the file, with shadows alone. */
gboolean is_shadow_file(const char *path);

/* Announces a PNG, and the JSON that may go with it. */
void task_plan_image(const Plan *plan, Task *task, const char *stem, const char *ending);

gboolean task_write(Task *task, const char *path, GBytes *bytes, GError **error);

/* The job puts the name of the task's first file before any error. */
Art *task_load(const Plan *plan, const Source *source, GError **error);
GPtrArray *task_load_all(const Plan *plan, const Task *task, GError **error);

gboolean needs_loader(const Plan *plan, const char *path);

gboolean cast_plan(const Plan *plan, Task *task, GError **error);
gboolean cast_run(const Plan *plan, Task *task, GError **error);
gboolean recolor_plan(const Plan *plan, Task *task, GError **error);
gboolean recolor_run(const Plan *plan, Task *task, GError **error);
gboolean pack_plan(const Plan *plan, Task *task, GError **error);
gboolean pack_run(const Plan *plan, Task *task, GError **error);
gboolean unpack_plan(const Plan *plan, Task *task, GError **error);
gboolean unpack_run(const Plan *plan, Task *task, GError **error);

#endif
