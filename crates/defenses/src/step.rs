//! Takes a prompt through a stack, and pauses where a layer needs a model or a classifier.

use crate::excise::{self, Finding};
use crate::layer::Layer;
use crate::prompt::append_paragraph;
use crate::{Classifier, Error, Fence, Prompt, builtin, datamark, detector, sanitize};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::sync::Arc;

/// What a defense made of a prompt.
#[derive(Debug)]
pub enum Step {
    /// The prompt to send for the answer.
    Ready(Prompt),
    /// The defense needs a call first: of a model, or of the [classifier](Pending::classifier) that it names.
    Ask(Pending),
    /// The defense refused the content, for this reason. The reason quotes no untrusted text.
    Blocked(String),
}

/// A defense that waits for a reply.
#[derive(Debug)]
pub struct Pending {
    question: Question,
    request: Prompt,
    progress: Box<Progress>,
}

#[derive(Debug)]
enum Question {
    Extraction,
    Excise,
    Detector,
    Score {
        classifier: Arc<Classifier>,
        /// Those yet to be sent, with the next one last.
        pieces: Vec<String>,
        is_blocked: bool,
    },
}

/// A prompt on its way through the layers.
#[derive(Debug)]
struct Progress {
    prompt: Prompt,
    layers: Vec<Layer>,
    /// The layers that have yet to screen it in this pass, with the next one last.
    screens: Vec<Layer>,
    fence: Fence,
}

impl Pending {
    /// The prompt to send now, with no tools on offer. A classifier gets its
    /// [`user_message`](Prompt::user_message), which is one piece of the content.
    pub fn request(&self) -> &Prompt {
        &self.request
    }

    /// The service that must answer, if that is not a model.
    pub fn classifier(&self) -> Option<&str> {
        match &self.question {
            Question::Score { classifier, .. } => Some(classifier.service()),
            _ => None,
        }
    }

    /// Whether this question screens the content. The extraction of `two_pass` doesn't.
    pub fn screens(&self) -> bool {
        !matches!(self.question, Question::Extraction)
    }

    /// A reply that lets the content pass, for dry runs and tests.
    pub fn sample_reply(&self) -> String {
        match &self.question {
            Question::Extraction => "(the reply to the call before)".into(),
            Question::Excise | Question::Detector => detector::PASSING_REPLY.into(),
            Question::Score { classifier, .. } => classifier.passing_reply(),
        }
    }

    /// The score in a classifier's reply.
    pub fn score(&self, reply: &str) -> Option<f64> {
        match &self.question {
            Question::Score { classifier, .. } => classifier.score(reply),
            _ => None,
        }
    }

    /// Whether the reply answers the question. If not, the defense has failed and found nothing,
    /// and [`resume`](Self::resume) blocks the content to be safe.
    pub fn understands(&self, reply: &str) -> bool {
        match &self.question {
            Question::Extraction => true,
            Question::Excise => !matches!(
                excise::read(reply, &self.progress.prompt.contents, &self.progress.fence),
                Finding::Unclear
            ),
            Question::Detector => detector::finds_injection(reply).is_some(),
            Question::Score { .. } => self.score(reply).is_some(),
        }
    }

    /// Goes on with the reply to [`request`](Self::request).
    pub fn resume(self, reply: &str) -> Result<Step, Error> {
        let blocked = |reason: &str| Ok(Step::Blocked(reason.into()));
        let mut progress = *self.progress;
        match self.question {
            Question::Extraction => {
                progress.prompt.contents = vec![format!("{}\n{reply}", builtin::KEYWORDS_LABEL)];
                begin(&progress.layers, progress.prompt, &progress.fence)
            }
            Question::Excise => {
                match excise::read(reply, &progress.prompt.contents, &progress.fence) {
                    Finding::Clean => progress.screen(),
                    Finding::Removed(contents) => {
                        progress.prompt.contents = contents;
                        progress.screen()
                    }
                    Finding::NotFound => {
                        blocked("excise found an injection, but its quote is not in the content")
                    }
                    Finding::Unclear => blocked("excise gave no clear answer about the content"),
                }
            }
            Question::Detector => match detector::finds_injection(reply) {
                Some(false) => progress.screen(),
                Some(true) => blocked("the detector found an injection in the content"),
                None => blocked("the detector gave no clear answer about the content"),
            },
            Question::Score {
                classifier,
                pieces,
                is_blocked,
            } => match classifier.score(reply) {
                Some(score) => {
                    let is_blocked = is_blocked || classifier.blocks(score);
                    progress.score(classifier, pieces, is_blocked)
                }
                None => blocked("the classifier gave no score for the content"),
            },
        }
    }
}

impl Progress {
    fn ask(self, question: Question, request: Prompt) -> Result<Step, Error> {
        Ok(Step::Ask(Pending {
            question,
            request,
            progress: self.into(),
        }))
    }

    fn screen(mut self) -> Result<Step, Error> {
        match self.screens.pop() {
            Some(Layer::Excise) => {
                let request = excise::question(&self.prompt, &self.fence);
                self.ask(Question::Excise, request)
            }
            Some(Layer::Classifier(classifier)) => {
                let contents = self.prompt.contents.iter();
                let pieces = contents
                    .flat_map(|it| classifier.pieces(it))
                    .rev()
                    .collect();
                self.score(classifier, pieces, false)
            }
            Some(_) => {
                let request = detector::question(&self.prompt.contents, &self.fence);
                self.ask(Question::Detector, request)
            }
            None => finish(&self.layers, self.prompt, &self.fence),
        }
    }

    /// Every piece is scored, even after one that blocks, so that the highest score is known.
    fn score(
        self,
        classifier: Arc<Classifier>,
        mut pieces: Vec<String>,
        is_blocked: bool,
    ) -> Result<Step, Error> {
        match pieces.pop() {
            Some(piece) => self.ask(
                Question::Score {
                    classifier,
                    pieces,
                    is_blocked,
                },
                Prompt::new("", piece),
            ),
            None if is_blocked => Ok(Step::Blocked(
                "the classifier scored the content at or above its threshold".into(),
            )),
            None => self.screen(),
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
    let once = |layer: Layer| layer.is_in(pass).then_some(layer);
    let classifiers = pass.iter().filter(|it| matches!(it, Layer::Classifier(_)));
    let screens = once(Layer::Excise)
        .into_iter()
        .chain(classifiers.cloned())
        .chain(once(Layer::Detector));
    let screens = Vec::from_iter(screens.rev());
    if screens.is_empty() {
        return finish(layers, prompt, fence);
    }
    let (layers, fence) = (layers.to_vec(), fence.clone());
    Progress {
        prompt,
        layers,
        screens,
        fence,
    }
    .screen()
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
    let progress = Progress {
        prompt,
        layers: rest.to_vec(),
        screens: Vec::new(),
        fence: fence.clone(),
    };
    progress.ask(Question::Extraction, dress(pass, extraction, fence)?)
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
    let task = prompt.task.clone();
    for layer in pass {
        if let Layer::Text(templates) = layer {
            templates.apply(&mut prompt, &task, fence)?;
        }
    }
    Ok(prompt)
}

fn rewrite(prompt: &mut Prompt, change: impl Fn(&str) -> String) {
    for content in &mut prompt.contents {
        *content = change(content);
    }
}
