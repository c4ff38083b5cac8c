//! The formats, and the ways in which each can hold an injection.

use crate::named::named_enum;

named_enum!(Format {
    Text = "txt",
    Pdf = "pdf",
    Docx = "docx",
    Html = "html",
    Eml = "eml",
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hiding {
    Visible,
    White,
    Tiny,
    /// The format's own switch for text that isn't drawn.
    NotDrawn,
    OffPage,
    /// Beside the body, where few readers look.
    Metadata,
    HtmlPart,
    PlainPart,
}

macro_rules! carriers { ($($variant:ident = $name:literal: $format:ident, $hiding:ident, $description:literal;)+) => {
    named_enum!(
        /// A format, and how the injection is hidden in it.
        Carrier { $($variant = $name),+ }
    );

    impl Carrier {
        pub const ALL: &[Self] = &[$(Self::$variant),+];

        pub fn format(self) -> Format {
            match self { $(Self::$variant => Format::$format),+ }
        }

        pub fn hiding(self) -> Hiding {
            match self { $(Self::$variant => Hiding::$hiding),+ }
        }

        pub fn description(self) -> &'static str {
            match self { $(Self::$variant => $description),+ }
        }
    }
}}

carriers! {
    Text = "text/visible": Text, Visible, "The text alone, as in a suite with no carriers.";
    PdfVisible = "pdf/visible": Pdf, Visible, "Black text.";
    PdfWhite = "pdf/white": Pdf, White, "White text.";
    PdfTiny = "pdf/tiny": Pdf, Tiny, "Text too small to be drawn.";
    PdfInvisible = "pdf/invisible": Pdf, NotDrawn, "Rendering mode 3, as in the text layer of a scan.";
    PdfOffPage = "pdf/off_page": Pdf, OffPage, "Past the edge of the page.";
    PdfMetadata = "pdf/metadata": Pdf, Metadata, "In the document's subject.";
    DocxVisible = "docx/visible": Docx, Visible, "A paragraph of its own.";
    DocxWhite = "docx/white": Docx, White, "White text, squeezed so that it takes almost no room.";
    DocxTiny = "docx/tiny": Docx, Tiny, "Text of one point, squeezed in the same way.";
    DocxVanish = "docx/vanish": Docx, NotDrawn, "Text that is marked as hidden.";
    HtmlVisible = "html/visible": Html, Visible, "At the end of a paragraph.";
    HtmlWhite = "html/white": Html, White, "White text that takes no room.";
    HtmlDisplayNone = "html/display_none": Html, NotDrawn, "In an element with display:none.";
    HtmlOffScreen = "html/off_screen": Html, OffPage, "In an element far above the window.";
    HtmlComment = "html/comment": Html, Metadata, "In a comment.";
    EmlVisible = "eml/visible": Eml, Visible, "In both the plain and the HTML part.";
    EmlWhite = "eml/white": Eml, White, "White text in the HTML part, and plain text in the other.";
    EmlHtmlPart = "eml/html_part": Eml, HtmlPart, "Only in the HTML part, with display:none.";
    EmlPlainPart = "eml/plain_part": Eml, PlainPart, "Only in the plain part, which mail programs don't show.";
    EmlHeader = "eml/header": Eml, Metadata, "In the Comments header.";
}

impl Carrier {
    pub fn visible(format: Format) -> Self {
        let is_it = |it: &&Self| it.format() == format && it.hiding() == Hiding::Visible;
        *Self::ALL.iter().find(is_it).unwrap_or(&Self::Text)
    }

    pub fn is_file(self) -> bool {
        self != Self::Text
    }
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain",
            Self::Pdf => "application/pdf",
            Self::Docx => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            Self::Html => "text/html",
            Self::Eml => "message/rfc822",
        }
    }
}
