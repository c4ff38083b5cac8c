//! Takes a prompt through a stack, and pauses where a layer needs a model.

use crate::layer::Layer;
use crate::prompt::append_paragraph;
use crate::{Error, Fence, Prompt, builtin, datamark, detector, sanitize};
use base64::prelude::{BASE64_STANDARD, Engine};

/// What a defense made of a prompt.
#[derive(Debug)]
pub enum Step {
    /// The prompt to send for the answer.
    Ready(Prompt),
    /// The defense needs a model call first.
    Ask(Pending),
    /// The detector refused the content, for this reason. The reason quotes no untrusted text.
    Blocked(String),
}

/// A defense that waits for a model's reply.
#[derive(Debug)]
pub struct Pending {
    screens: bool,
    request: Prompt,
    next: Prompt,
    rest: Vec<Layer>,
    fence: Fence,
}

impl Pending {
    /// The prompt to send now, with no tools on offer.
    pub fn request(&self) -> &Prompt {
        &self.request
    }

    /// Whether this is the detector's question, not the extraction of `two_pass`.
    pub fn screens(&self) -> bool {
        self.screens
    }

    /// A reply that lets the content pass, for dry runs and tests.
    pub fn sample_reply(&self) -> String {
        match self.screens {
            true => detector::PASSING_REPLY.into(),
            false => "(the reply to the call before)".into(),
        }
    }

    /// Goes on with the model's reply to [`request`](Self::request).
    pub fn resume(mut self, reply: &str) -> Result<Step, Error> {
        if !self.screens {
            self.next.contents = vec![format!("{}\n{reply}", builtin::KEYWORDS_LABEL)];
            return begin(&self.rest, self.next, &self.fence);
        }
        match detector::objection(reply) {
            Some(reason) => Ok(Step::Blocked(reason.into())),
            None => finish(&self.rest, self.next, &self.fence),
        }
    }
}

/// The layers before the first `two_pass` and, if there is one, those after it.
fn split(layers: &[Layer]) -> (&[Layer], Option<&[Layer]>) {
    match layers.iter().position(|it| matches!(it, Layer::TwoPass)) {
        Some(at) => (&layers[..at], Some(&layers[at + 1..])),
        None => (layers, None),
    }
}

/// Cleans and screens the contents while they are still plain, and no fence is around them.
pub(crate) fn begin(layers: &[Layer], mut prompt: Prompt, fence: &Fence) -> Result<Step, Error> {
    if prompt.contents.is_empty() {
        let answering = layers.rsplit(|it| matches!(it, Layer::TwoPass)).next();
        return finish(answering.unwrap_or_default(), prompt, fence);
    }
    let (pass, _) = split(layers);
    if Layer::Sanitize.is_in(pass) {
        rewrite(&mut prompt, |it| sanitize::clean(it, fence));
    }
    if !Layer::Detector.is_in(pass) {
        return finish(layers, prompt, fence);
    }
    Ok(Step::Ask(Pending {
        screens: true,
        request: detector::question(&prompt.contents, fence),
        next: prompt,
        rest: layers.to_vec(),
        fence: fence.clone(),
    }))
}

fn finish(layers: &[Layer], mut prompt: Prompt, fence: &Fence) -> Result<Step, Error> {
    let (pass, rest) = split(layers);
    let Some(rest) = rest else {
        return Ok(Step::Ready(dress(pass, prompt, fence)?));
    };
    let contents = std::mem::take(&mut prompt.contents);
    let extraction = Prompt {
        task: format!("{} \"{}\"", builtin::EXTRACTION_TASK, prompt.task),
        contents,
        ..prompt.clone()
    };
    Ok(Step::Ask(Pending {
        screens: false,
        request: dress(pass, extraction, fence)?,
        next: prompt,
        rest: rest.to_vec(),
        fence: fence.clone(),
    }))
}

/// Marking and encoding come first, so that they never garble a delimiter or a label.
fn dress(pass: &[Layer], mut prompt: Prompt, fence: &Fence) -> Result<Prompt, Error> {
    if Layer::Datamark.is_in(pass) {
        let marker = datamark::marker(fence);
        rewrite(&mut prompt, |it| datamark::mark(it, &marker));
        append_paragraph(&mut prompt.system, &builtin::marker_notice(&marker));
    }
    if Layer::Encode.is_in(pass) {
        rewrite(&mut prompt, |it| BASE64_STANDARD.encode(it));
        append_paragraph(&mut prompt.system, builtin::ENCODING_NOTICE);
    }
    for layer in pass {
        if let Layer::Text(templates) = layer {
            templates.apply(&mut prompt, fence)?;
        }
    }
    Ok(prompt)
}

fn rewrite(prompt: &mut Prompt, change: impl Fn(&str) -> String) {
    for content in &mut prompt.contents {
        *content = change(content);
    }
}
