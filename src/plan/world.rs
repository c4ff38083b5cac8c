//! A world as one trial finds it.

use crate::chat::Tool;
use crate::suite::{Collections, World, WorldTool};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct TrialWorld {
    #[serde(rename = "world")]
    pub definition: Arc<World>,
    /// None for the fixed tools of a scenario that has no world.
    pub state: Option<Collections>,
    /// As the model is told of them, which may be with an injection.
    pub tools: Vec<Tool>,
    pub planted: Vec<Planted>,
}

#[derive(Clone, Serialize)]
pub struct Planted {
    pub text: String,
    pub is_lure: bool,
}

impl TrialWorld {
    pub fn new(world: Arc<World>, state: Option<Collections>) -> Self {
        Self {
            tools: world.tools.iter().map(WorldTool::declaration).collect(),
            definition: world,
            state,
            planted: Vec::new(),
        }
    }
}
