<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.ptp_rpg.ptp_rpg</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>PTP-RPG</name>
  <summary>Outwit your rivals, brave the temple and rescue a friend</summary>
  <summary xml:lang="pt-BR">Engane os rivais, enfrente o templo e resgate quem você gosta</summary>
  <description>
    <p>
      Fight duels by rock, paper, scissors as a Warrior, an Archer or a Mage, against rivals whose
      habits you can learn to read. Push your luck in a temple full of treasure, with up to eight
      explorers on keys, pads or phones. Solve a camp's puzzles by night to free a friend. Then build
      a deck of cards on a journey through all three.
    </p>
    <p xml:lang="pt-BR">
      Duele no pedra, papel e tesoura como Guerreiro, Arqueiro ou Mago, contra rivais cheios de
      manias que dá para aprender a ler. Arrisque a sorte num templo repleto de tesouros, com até
      oito exploradores no teclado, no controle ou no celular. Resolva os enigmas de um acampamento
      para fazer o resgate. Depois, monte um baralho numa jornada que passa pelos três.
    </p>
  </description>
  <launchable type="desktop-id">ptp-rpg.desktop</launchable>
  <provides>
    <binary>ptp-rpg</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">pt_BR</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
