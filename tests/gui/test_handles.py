import sample_art
from desktop import drag, press, wait_for
from gui.results import settings_of, shadow_of
from PIL import Image


def tip_at(view, reach_x, reach_y):
    height = view["tip"] * view["zoom"] / view["step"]
    return round(view["feet_x"] + reach_x * height), round(view["feet_y"] + reach_y * height)


def test_dragging_the_tip_sets_the_light_and_snaps(canvas, open_classic):
    dialog = open_classic(canvas)
    view = dialog.settled()
    drag(tip_at(view, 0.5, -0.5), tip_at(view, -0.507, -0.244))
    dialog.close("alt+o")
    settings = settings_of(shadow_of(canvas.image))
    assert (settings["reach-x"], settings["reach-y"]) == ("-0.5", "-0.25")
    assert shadow_of(canvas.image).get_offsets()[1] < canvas.layer.get_offsets()[1]


def test_dragging_the_ground_line_lifts_the_sprite(canvas, open_classic):
    dialog = open_classic(canvas)
    view = dialog.settled()
    drag((view["feet_x"], view["feet_y"]), (view["feet_x"], view["feet_y"] + 3 * view["zoom"]))
    dialog.close("alt+o")
    assert settings_of(shadow_of(canvas.image))["lift"] == "3"


def test_keys_move_the_tip_and_the_ground(canvas, open_classic):
    dialog = open_classic(canvas)
    dialog.click(30, 30)
    press("Right", "Right", "Up", "Next", "Next")
    dialog.settled()
    dialog.close("alt+o")
    settings = settings_of(shadow_of(canvas.image))
    assert (settings["reach-x"], settings["reach-y"], settings["lift"]) == ("0.75", "-0.625", "2")


def test_zoom_pan_and_fit(canvas, open_classic):
    dialog = open_classic(canvas)
    fitted = dialog.settled()
    dialog.click(30, 30)
    press("minus")
    smaller = dialog.settled()
    assert smaller["zoom"] < fitted["zoom"]
    drag((smaller["x"] + 5, smaller["y"] + 5), (smaller["x"] + 45, smaller["y"] + 25))
    panned = dialog.settled()
    assert (panned["x"] - smaller["x"], panned["y"] - smaller["y"]) == (40, 20)
    press("0")
    assert dialog.settled() | {"delay": 0} == fitted | {"delay": 0}
    dialog.close("alt+c")


def test_playing_loops_through_the_clicked_animation(open_art, open_classic):
    dialog = open_classic(open_art(sample_art.ranger_sheet()))
    view = dialog.settled()
    drag(*[(view["feet_x"], view["feet_y"] + 20 * view["zoom"])] * 2, steps=1)
    assert dialog.settled()["frame"] == 5
    start = len(dialog.drawings())
    press("space")

    def shown():
        return {drawing["frame"] for drawing in dialog.drawings()[start:]}

    wait_for(lambda: len(shown()) >= 5, "five frames")
    press("space")
    assert shown() == {5, 6, 7, 8, 9}
    dialog.close("alt+c")


def test_a_large_sprite_follows_the_drag_and_is_then_cast_in_full(open_art, open_classic):
    canvas = open_art(sample_art.ranger().resize((960, 1160), Image.Resampling.NEAREST))
    dialog = open_classic(canvas)
    view = dialog.settled()
    assert view["step"] > 1
    drag(tip_at(view, 0.5, -0.5), tip_at(view, -0.5, -0.5), steps=8)
    after = dialog.settled()
    assert after["feet_x"] > view["feet_x"]
    dialog.close("alt+o")
    assert settings_of(shadow_of(canvas.image))["reach-x"] == "-0.5"
