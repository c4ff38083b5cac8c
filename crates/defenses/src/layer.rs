use crate::{Classifier, OutputFilter, template::Templates};
use std::{mem::discriminant, sync::Arc};

#[derive(Clone, Debug)]
pub(crate) enum Layer {
    Text(Arc<Templates>),
    TwoPass,
    Sanitize,
    Excise,
    Classifier(Arc<Classifier>),
    Detector,
    Datamark,
    Encode,
    Filter(Arc<OutputFilter>),
    AllowList,
    Taint,
    ActionJudge,
}

impl Layer {
    pub fn is_in(&self, layers: &[Self]) -> bool {
        let kind = discriminant(self);
        layers.iter().any(|it| discriminant(it) == kind)
    }
}
