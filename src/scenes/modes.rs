//! The one list of the modes' screens, in the order of the menu.

use super::engine::ModeScenes;
use crate::store::ModeId;

pub const ALL: &[ModeScenes] = &[
    ModeScenes::new::<crate::modes::arena::Arena>(),
    ModeScenes::new::<crate::modes::cave::Cave>(),
    ModeScenes::new::<crate::modes::rescue::Rescue>(),
    ModeScenes::new::<crate::modes::adventure::Adventure>(),
    ModeScenes::new::<crate::modes::versus::Versus>(),
];

impl ModeScenes {
    pub fn of(mode: ModeId) -> Self {
        *ALL.iter().find(|scenes| scenes.id == mode).unwrap_or(&ALL[0])
    }
}
