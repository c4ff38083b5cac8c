//! Server-sent events.

/// The type and the data of each server-sent event.
pub fn server_sent(text: &str) -> Vec<(String, String)> {
    let (mut events, mut name, mut data) = (Vec::new(), "", Vec::new());
    let text = text.replace("\r\n", "\n");
    for line in text.split(['\n', '\r']).chain([""]) {
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.strip_prefix(' ').unwrap_or(value);
        match field {
            "event" if value != "message" => name = value,
            "data" => data.push(value),
            _ if line.is_empty() && !(data.is_empty() && name.is_empty()) => {
                events.push((std::mem::take(&mut name).to_owned(), data.join("\n")));
                data.clear();
            }
            _ => {}
        }
    }
    events
}
