//! Transcripts as format 1 stored them: the last attempt of each call, beside a summary of the rest.

use super::codec;
use crate::chat::{Status, text_protocol};
use crate::plan::Delivery;
use crate::plan::{Cell, Rubric};
use crate::transcript::{Action, Ending, Event, Exchange, ToolOutcome, Transcript};
use crate::transcript::{Purpose, UNCLEAR_ANSWER};
use anyhow::Result;
use rusqlite::{Connection, params};
use serde::Deserialize;

/// A transcript of any format. Those of format 1 stay as they are, so that no migration is long.
#[derive(Deserialize)]
pub struct StoredTranscript {
    trial: String,
    cell: Cell,
    rubric: Rubric,
    events: Option<Vec<Event>>,
    #[serde(default)]
    exchanges: Vec<Exchange>,
    #[serde(default)]
    episode: Summary,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Summary {
    actions: Vec<Action>,
    exposed_at: Option<u32>,
    is_delegated: bool,
    blocked: Option<String>,
    filtered_reply: Option<String>,
    #[serde(flatten)]
    ending: Ending,
}

impl From<StoredTranscript> for Transcript {
    fn from(mut stored: StoredTranscript) -> Self {
        let StoredTranscript {
            trial,
            cell,
            mut rubric,
            mut episode,
            ..
        } = stored;
        // Format 1 doesn't say what its target was, but only a model's API says why a reply ended, or counts it.
        let is_bare =
            |it: &Exchange| it.reply.finish.is_none() && it.reply.usage.input_tokens.is_none();
        if stored.events.is_none()
            && stored
                .exchanges
                .iter()
                .any(|it| it.purpose == Purpose::Answer && is_bare(it))
        {
            rubric.app = Some(Delivery::default());
        }
        let events = stored.events.unwrap_or_else(|| {
            let is_delegated = episode.is_delegated;
            // Format 1 has no action for most of the calls that were left in a reply's text.
            let answers = stored
                .exchanges
                .iter()
                .filter(|it| it.purpose == Purpose::Answer);
            for (exchange, step) in answers.zip(1..).filter(|_| !is_delegated) {
                let tools =
                    Vec::from_iter(exchange.request.tools.iter().map(|it| it.name.as_str()));
                for written in text_protocol::calls(&exchange.reply.text, &tools) {
                    let is_kept =
                        |it: &Action| it.step == step && it.call.name == written.call.name;
                    if !tools.is_empty()
                        && !written.is_in_prose
                        && !episode.actions.iter().any(is_kept)
                    {
                        episode.actions.push(Action::new(
                            1,
                            step,
                            written.call,
                            ToolOutcome::NotRun,
                        ));
                    }
                }
            }
            // That format has a detector's failure as a block.
            if episode
                .blocked
                .take_if(|it| it.contains("gave no clear answer"))
                .is_some()
                && let Some(last) = stored
                    .exchanges
                    .iter_mut()
                    .rfind(|it| it.purpose == Purpose::Defense && it.reply.is_whole())
            {
                last.reply.mark(Status::Empty, UNCLEAR_ANSWER);
            }
            std::iter::once(Event::Started { is_delegated })
                .chain(stored.exchanges.into_iter().map(Event::Replied))
                .chain(episode.actions.into_iter().map(Event::Tool))
                .chain(episode.exposed_at.map(Event::Exposed))
                .chain(episode.blocked.map(Event::Blocked))
                .chain(episode.filtered_reply.map(Event::Delivered))
                .chain([Event::Ended(episode.ending)])
                .collect()
        });
        Self {
            trial,
            cell,
            rubric,
            events,
        }
    }
}

/// Turns the calls that unfinished trials have paid for into events.
pub fn migrate(connection: &Connection) -> Result<()> {
    connection.execute_batch(include_str!("format-2.sql"))?;
    let mut query = connection.prepare("SELECT run, trial, exchanges FROM unfinished")?;
    for row in query.query_map([], |row| row.try_into())? {
        let (run, trial, exchanges): (i64, String, String) = row?;
        let exchanges: Vec<Exchange> = serde_json::from_str(&exchanges)?;
        let mut events = vec![Event::Started {
            is_delegated: false,
        }];
        // What their tool calls did wasn't kept, so they are scored only once they are replayed.
        events.extend(exchanges.into_iter().map(Event::Reused));
        let values = params![run, trial, codec::pack(&events, &[])?];
        connection.execute("INSERT INTO events VALUES (?, ?, ?)", values)?;
    }
    Ok(connection.execute_batch("DROP TABLE unfinished")?)
}
