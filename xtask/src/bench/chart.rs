//! Draws the medians of memory and CPU as bars.

use super::{
    BOWLINE,
    report::{Measure, Results},
};

const MEASURES: [Measure; 3] = [Measure::MemoryAtRest, Measure::PeakMemory, Measure::CpuPerChange];
const LONGEST_BAR: f64 = 440.0;
const LINE: usize = 24;

pub(super) fn draw(results: &Results) -> String {
    let (mut shapes, mut y) = (Vec::new(), LINE + 4);
    for measure in MEASURES {
        let medians = results.medians(measure);
        let largest = medians.iter().map(|(_, value)| *value).fold(f64::MIN_POSITIVE, f64::max);
        shapes
            .push(format!(r#"<text x="16" y="{y}" font-weight="bold">{}</text>"#, measure.title()));
        for (name, value) in medians {
            y += LINE;
            let colour = if name == BOWLINE { "#0969da" } else { "#afb8c1" };
            let name = name.replace('&', "&amp;").replace('<', "&lt;");
            let (width, digits) =
                (value / largest * LONGEST_BAR, if largest < 10.0 { 2 } else { 0 });
            shapes.extend([
                format!(r#"<text x="16" y="{y}">{name}</text>"#),
                format!(
                    r#"<rect x="110" y="{}" width="{width:.0}" height="17" fill="{colour}"/>"#,
                    y - 13
                ),
                format!(r#"<text x="{:.0}" y="{y}">{value:.digits$}</text>"#, width + 116.0),
            ]);
        }
        y += LINE + 12;
    }
    svg(y - LINE + 4, &shapes)
}

pub(super) fn svg(height: usize, shapes: &[String]) -> String {
    let style = r##"font-family="sans-serif" font-size="14" fill="#1f2328""##;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"610\" height=\"{height}\" {style}>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}\n</svg>\n",
        shapes.join("\n")
    )
}
