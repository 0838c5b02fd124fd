//! Draws resident memory through the steps. Each step has the same width, however long it took.

use super::timeline::Timeline;
use crate::bench::chart::svg;

const LEFT: f64 = 44.0;
const WIDTH: f64 = 550.0;
const BOTTOM: f64 = 250.0;
const HEIGHT: f64 = 200.0;
/// MiB between the lines of the grid.
const GRID: usize = 20;
const COLOURS: [&str; 2] = ["#0969da", "#6e7781"];

/// The first timeline names the steps.
pub(in crate::bench) fn draw(timelines: &[Timeline]) -> String {
    let steps = timelines.first().map_or(&[][..], |timeline| &timeline.steps);
    let samples = timelines.iter().flat_map(|it| &it.steps).flat_map(|step| &step.samples);
    let highest = samples.map(|(_, mebibytes)| *mebibytes).fold(1.0, f64::max);
    let top = (highest.ceil() as usize).next_multiple_of(GRID);
    let x = |steps_done: f64| LEFT + steps_done / steps.len() as f64 * WIDTH;
    let y = |mebibytes: f64| BOTTOM - mebibytes / top as f64 * HEIGHT;
    let rule = |path: String| format!(r##"<path d="{path}" stroke="#d0d7de"/>"##);
    let label = |x: f64, y: f64, style: &str, text: &str| {
        format!(r#"<text x="{x:.0}" y="{y:.0}" {style}>{text}</text>"#)
    };

    let mut shapes = vec![label(16.0, 28.0, r#"font-weight="bold""#, "Resident memory, MiB")];
    for mebibytes in (0..=top).step_by(GRID) {
        let y = y(mebibytes as f64);
        shapes.push(rule(format!("M{LEFT} {y:.0}h{WIDTH}")));
        shapes.push(label(LEFT - 6.0, y + 5.0, r#"text-anchor="end""#, &mebibytes.to_string()));
    }
    for (at, step) in steps.iter().enumerate() {
        shapes.push(rule(format!("M{:.0} {BOTTOM}v-{HEIGHT}", x(at as f64))));
        shapes.push(label(x(at as f64 + 0.5), BOTTOM + 20.0, r#"text-anchor="middle""#, step.name));
    }
    for (row, (timeline, colour)) in timelines.iter().zip(COLOURS).enumerate() {
        let (fill, mut points) = (format!(r#"fill="{colour}""#), Vec::new());
        for (at, step) in timeline.steps.iter().enumerate() {
            points.extend(step.samples.iter().map(|(seconds, mebibytes)| {
                format!("{:.0},{:.0}", x(at as f64 + seconds / step.seconds), y(*mebibytes))
            }));
            let (below, took) =
                (BOTTOM + 38.0 + 18.0 * row as f64, format!("{:.0} s", step.seconds));
            let style = format!(r#"{fill} text-anchor="middle""#);
            shapes.push(label(x(at as f64 + 0.5), below, &style, &took));
        }
        points.dedup();
        let points = points.join(" ");
        shapes.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#
        ));
        let name = format!("{} namespaces", timeline.namespaces);
        shapes.push(label(340.0 + 140.0 * row as f64, 28.0, &fill, &name));
    }
    svg(BOTTOM as usize + 70, &shapes)
}
