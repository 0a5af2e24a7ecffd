//! Pictures of a cube of any size: plain letters, terminal colors and SVG.
//!
//! ```
//! use turnwise::cube::render::{Layout, Picture, View};
//! use turnwise::cube::{Algorithm, Cube, Mask};
//!
//! let cube = Cube::from(&"R U R' U R U2 R'".parse::<Algorithm>()?);
//! print!("{}", Picture::new(cube).text(Layout::Cross));
//!
//! let case = Picture::masked(cube, Mask::LAST_LAYER_ORIENTED).title("Sune");
//! assert!(case.svg(View::LastLayer).starts_with("<svg"));
//! # Ok::<(), turnwise::cube::ParseError>(())
//! ```

mod svg;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;
use core::hash::{Hash, Hasher};

use crate::cube::geometry::color::{Color, ColorScheme};
use crate::cube::geometry::face::Face::{self, Back, Down, Front, Left, Right, Up};
use crate::cube::geometry::sticker::{AnyCube, index_on_face};
use crate::cube::position::cube::Cube;
use crate::cube::position::mask::Mask;

pub use svg::View;

const GRAY: Color = Color::new('.', [0x80, 0x84, 0x8a]);

/// A cube's stickers and how to color them. Drawing takes time linear in the stickers.
#[derive(Clone, Debug, Eq)]
#[must_use = "a picture does nothing until it is drawn"]
#[doc(alias("draw", "image", "print", "visualize"))]
pub struct Picture {
    size: usize,
    /// As in a facelet string.
    stickers: Vec<Paint>,
    scheme: ColorScheme,
    title: Option<String>,
    has_arrows: bool,
}

/// A sticker's color, and whether it shows or is grayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Paint {
    face: Face,
    is_shown: bool,
}

impl Picture {
    /// A picture of a cube of any size, in the WCA colors.
    pub fn new(cube: impl AnyCube) -> Self {
        let (size, stickers) = cube.size_and_stickers();
        let stickers = stickers.into_iter().map(|face| Paint { face, is_shown: true }).collect();
        Self { size, stickers, scheme: ColorScheme::WCA, title: None, has_arrows: false }
    }

    /// A picture with all but the pieces of `mask` grayed, wherever those pieces are.
    ///
    /// Of a piece that need only be oriented, the reference sticker alone keeps its color. An edge
    /// that must be in its slice keeps both. For a solve on another color than that of `D`, see
    /// [`Cube::recolored`].
    pub fn masked(cube: Cube, mask: Mask) -> Self {
        let shown = cube.map_stickers(|piece, side| mask.shows(piece, side));
        Self::new(cube).retain(|face, row, col| shown[9 * face as usize + 3 * row + col])
    }

    /// Grays each sticker for which `keep(face, row, col)` is false. In text it becomes `.`.
    ///
    /// Rows and columns count from 0, as on the net of [`Layout::Cross`].
    pub fn retain(mut self, mut keep: impl FnMut(Face, usize, usize) -> bool) -> Self {
        let faces = self.stickers.chunks_mut(self.size * self.size);
        for (face, stickers) in Face::ALL.into_iter().zip(faces) {
            for (index, sticker) in stickers.iter_mut().enumerate() {
                sticker.is_shown =
                    sticker.is_shown && keep(face, index / self.size, index % self.size);
            }
        }
        self
    }

    /// Uses these colors.
    pub const fn scheme(mut self, scheme: ColorScheme) -> Self {
        self.scheme = scheme;
        self
    }

    /// In [`View::LastLayer`], draws an arrow from each top piece to the
    /// place where it belongs, as PLL sheets do. A piece that is all gray gets none.
    ///
    /// ```
    /// use turnwise::cube::render::{Picture, View};
    /// use turnwise::cube::{Algorithm, Cube};
    ///
    /// let ua: Algorithm = "M2 U M U2 M' U M2".parse()?;
    /// let svg = Picture::new(Cube::from(&ua.inverse())).arrows().svg(View::LastLayer);
    /// # assert_eq!(svg.matches("<path").count(), 3);
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    ///
    /// Places go by the centers, or on a 2×2 by the bottom layer. So a top layer that is a turn
    /// away from its best fit has more arrows than a sheet would show.
    pub const fn arrows(mut self) -> Self {
        self.has_arrows = true;
        self
    }

    /// Names an SVG, for tooltips and screen readers. Any text is safe: it is escaped. Without a
    /// title, or with a blank one, the name says the cube's size and the view.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// The sticker at `row` and `col` of `face`, seen with the face `above` at its top.
    fn sticker(&self, face: Face, above: Face, row: usize, col: usize) -> Paint {
        let index = index_on_face(self.size, face.side_toward(above).unwrap_or(0), row, col);
        self.stickers[face as usize * self.size * self.size + index]
    }

    /// The color that this [`sticker`](Picture::sticker) is drawn in.
    fn color(&self, face: Face, above: Face, row: usize, col: usize) -> Color {
        let sticker = self.sticker(face, above, row, col);
        if sticker.is_shown { self.scheme.color(sticker.face) } else { GRAY }
    }

    /// All that decides how it is drawn. What lies under the gray matters only to arrows.
    fn appearance(&self) -> impl Eq + Hash {
        let seen = |sticker: &Paint| {
            (sticker.is_shown, (sticker.is_shown || self.has_arrows).then_some(sticker.face))
        };
        (
            self.stickers.iter().map(seen).collect::<Vec<_>>(),
            self.scheme,
            self.title.as_deref(),
            self.has_arrows,
        )
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.appearance() == other.appearance()
    }
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.appearance().hash(hasher);
    }
}

/// How a net is unfolded. Both are three faces high and four wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// The usual cross: L, F, R and B across the middle, with U above F and D below it.
    #[default]
    Cross,
    /// L, U, R and D across, with B above U and F below it, as a published solution of the Cubing
    /// problem lays them out.
    AroundTop,
}

/// One face of a net.
#[derive(Clone, Copy)]
struct Panel {
    face: Face,
    /// The face that it touches along its top edge.
    above: Face,
    row: usize,
    col: usize,
}

impl Layout {
    /// The six faces from left to right and from top to bottom.
    fn panels(self) -> [Panel; 6] {
        let (above, [left, middle, right, far], below) = match self {
            Self::Cross => (Up, [Left, Front, Right, Back], Down),
            Self::AroundTop => (Back, [Left, Up, Right, Down], Front),
        };
        [
            Panel { face: above, above: far, row: 0, col: 1 },
            Panel { face: left, above, row: 1, col: 0 },
            Panel { face: middle, above, row: 1, col: 1 },
            Panel { face: right, above, row: 1, col: 2 },
            Panel { face: far, above, row: 1, col: 3 },
            Panel { face: below, above: middle, row: 2, col: 1 },
        ]
    }
}

impl Picture {
    /// The net with one letter a sticker. Every line ends in a newline.
    ///
    /// ```
    /// use turnwise::cube::render::{Layout, Picture};
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let net = Picture::new(Cube::SOLVED.apply(Move::U)).text(Layout::Cross);
    /// assert_eq!(net.lines().nth(3), Some("gggrrrbbbooo"));
    /// ```
    #[must_use]
    pub fn text(&self, layout: Layout) -> String {
        self.net(layout, " ", |net, color| net.push(color.letter))
    }

    /// The net in 24-bit terminal colors, two columns a sticker, with the letters still on it.
    ///
    /// Whether the output is a terminal that wants color is for the caller to decide.
    #[must_use]
    pub fn ansi(&self, layout: Layout) -> String {
        self.net(layout, "  ", |net, Color { letter, rgb }| {
            let [red, green, blue] = rgb.map(u32::from);
            let is_light = 3 * red + 6 * green + blue > 1_100;
            let ink = if is_light { "0;0;0" } else { "255;255;255" };
            let _ = write!(net, "\x1b[48;2;{red};{green};{blue};38;2;{ink}m{letter} \x1b[0m");
        })
    }

    fn net(&self, layout: Layout, blank: &str, draw: fn(&mut String, Color)) -> String {
        let mut net = String::new();
        for band in layout.panels().chunk_by(|a, b| a.row == b.row) {
            for row in 0..self.size {
                net += &blank.repeat(band[0].col * self.size);
                for panel in band {
                    for col in 0..self.size {
                        draw(&mut net, self.color(panel.face, panel.above, row, col));
                    }
                }
                net.push('\n');
            }
        }
        net
    }
}
