"""Poses the duellists of art/svg/fighters. Lengths are drawing units, with the ground at y 405."""
