from configparser import ConfigParser

from desktop import pixels_of


def shadow_of(image):
    (layer,) = [layer for layer in image.get_layers() if layer.get_name().endswith("shadow")]
    return layer


def settings_of(layer):
    memo = ConfigParser(interpolation=None)
    memo.read_string(bytes(layer.get_parasite("sprite-shadow").get_data()).rstrip(b"\0").decode())
    return memo["Settings"]


def state_of(image):
    """All that an undo must bring back."""
    layers = [
        (layer.get_name(), layer.get_offsets()[1:], layer.get_opacity(), pixels_of(layer))
        for layer in image.get_layers()
    ]
    return image.get_width(), image.get_height(), layers
