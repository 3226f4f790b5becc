<?xml version="1.0" encoding="UTF-8"?>
<component type="addon">
  <!-- Flatpak requires this prefix of GIMP's extensions. -->
  <id>org.gimp.GIMP.Plugin.SpriteShadow</id>
  <extends>org.gimp.GIMP</extends>
  <name>Sprite Shadow</name>
  <summary>Shadows for 2D game art</summary>
  <description>
    <p>
      Sprite Shadow finds the feet, the frames and the palette of a sprite, sheet or animation, and
      casts each frame's shadow into a new layer. It also swaps palettes, and runs as a command on
      whole folders of sprites and atlases.
    </p>
  </description>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND MIT</project_license>
  <developer id="invalid.sprite-shadow">
    <name>The Sprite Shadow authors</name>
  </developer>
  <provides>
    <binary>sprite-shadow</binary>
  </provides>
  <releases>
    <release version="0.2.1" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
