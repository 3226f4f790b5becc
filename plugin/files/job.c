#include "files/job.h"

#include <string.h>

#include "common/memory.h"
#include "common/text.h"
#include "files/actions.h"
#include "files/runner.h"

const Action actions[] = {
    {"cast", N_("Cast shadows"), N_("Give sprites, sheets and atlases their shadows"), DOOR_CAST,
     ".png", cast_plan, cast_run},
    {"recolor", N_("Recolor"), N_("Swap, tint, reduce or flip"), DOOR_RECOLOR, ".png", recolor_plan,
     recolor_run},
    {"pack", N_("Pack sprite sets"), N_("Make .sps sprite sets for a game"), DOOR_PACK, ".sps",
     pack_plan, pack_run},
    {"unpack", N_("Unpack sprite sets"), N_("Write the frames of sprite sets as PNG files"),
     DOOR_UNPACK, NULL, unpack_plan, unpack_run},
    {0},
};

const Action *action_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(actions)] = {0};
    for (size_t i = 0; actions[i].name; i++) {
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
        names[i] = actions[i].name;
    }
    g_autofree char *hint = suggest(name, names);
    fail_usage(error, _("The action must be cast, recolor, pack or unpack, not “%s”.%s"), name,
               hint);
    return NULL;
}

gboolean job_run(const Job *job, GError **error)
{
    g_autoptr(Plan) plan = plan_new(job, error);
    if (!plan)
        return FALSE;
    memory_keep_freed();
    guint failed = run_tasks(plan);
    return !failed || fail(error, _("%u of %u failed."), failed, plan->tasks->len);
}
