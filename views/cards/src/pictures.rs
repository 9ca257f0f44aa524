//! An instructor's own pictures, read once from a folder and found by name in any letter case.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use headlong_plugin_api::prelude::Image;

/// Limits for the whole folder, and a side. Those in pixels are the host's: it would otherwise drop
/// the view in the middle of a game, on reaching the picture that is one too many.
const MOST_MEGABYTES: u64 = 32;
const MOST_PIXELS: usize = 64_000_000;
const LONGEST_SIDE: usize = 8192;

#[derive(Debug, Default)]
pub struct Pictures(BTreeMap<String, Image>);

impl Pictures {
    /// Reads every PNG and JPEG file. An error completes a sentence that starts with the option's name.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let place = folder.display();
        let listing =
            fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = listing.map_err(|error| {
            format!("is {place}, which cannot be read as a folder: {error}. Name the folder that holds the pictures.")
        })?;
        paths.sort();
        let (mut files, mut bytes, mut pixels) = (BTreeMap::new(), 0, 0);
        for (name, path) in paths.iter().filter_map(|path| Some((card_name(path)?, path))) {
            let fault = |why: &str| format!("holds {}, which {why}", path.display());
            let unreadable = |error| fault(&format!("cannot be read: {error}."));
            bytes += fs::metadata(path).map_err(unreadable)?.len();
            if bytes > MOST_MEGABYTES * 1_000_000 {
                return Err(fault(&format!(
                    "takes the pictures over {MOST_MEGABYTES} MB in all. Scale them down."
                )));
            }
            let file = fs::read(path).map_err(unreadable)?;
            let size = imagesize::blob_size(&file).map_err(|_| {
                fault("is not a PNG or JPEG file. Save it again as one, or remove it.")
            })?;
            if size.width.max(size.height) > LONGEST_SIDE {
                return Err(fault(&format!(
                    "is over {LONGEST_SIDE} pixels on a side. Scale it down."
                )));
            }
            pixels += size.width * size.height;
            if pixels > MOST_PIXELS {
                return Err(fault(&format!(
                    "takes the pictures over {MOST_PIXELS} pixels in all. Scale them down: 1000 on a side is plenty."
                )));
            }
            if files.insert(name.clone(), file).is_some() {
                return Err(fault(&format!("is a second picture for `{name}`. Remove one.")));
            }
        }
        if files.is_empty() {
            return Err(format!(
                "is {place}, which has no .png or .jpg file. Add one named after each card."
            ));
        }
        Ok(Self(files.into_iter().map(|(name, file)| (name, Image::new(for_ever(file)))).collect()))
    }

    pub fn get(&self, name: &str) -> Option<Image> {
        self.0.get(&name.to_lowercase()).copied()
    }
}

/// The card that a file is a picture of. Hidden files are a system's own, such as macOS's `._Fox.png`.
fn card_name(path: &Path) -> Option<String> {
    let (name, extension) = (path.file_stem()?.to_str()?, path.extension()?.to_str()?);
    let is_picture = matches!(extension.to_lowercase().as_str(), "png" | "jpg" | "jpeg");
    (is_picture && !name.starts_with('.') && path.is_file()).then(|| name.to_lowercase())
}

/// An [`Image`]'s bytes are never freed. The view is made anew for each player and at each swap, so a
/// file that was kept before is used again.
fn for_ever(file: Vec<u8>) -> &'static [u8] {
    static KEPT: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.iter().copied().find(|old| **old == file).unwrap_or_else(|| {
        let new = &*file.leak();
        kept.push(new);
        new
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAR: &[u8] = include_bytes!("../../../plugin-api/examples/star.png");

    fn read(files: &[(&str, &[u8])]) -> Result<Pictures, String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Pictures::read(folder.path())
    }

    /// A PNG file whose header claims this many pixels on each side.
    fn square(side: u32) -> Vec<u8> {
        [&STAR[..16], &side.to_be_bytes(), &side.to_be_bytes(), &STAR[24..]].concat()
    }

    #[test]
    fn a_picture_is_found_in_any_letter_case_and_other_files_are_left_alone() {
        let pictures =
            read(&[("Émile.PNG", STAR), ("notes.txt", b"hi"), ("._Émile.png", b"?")]).unwrap();
        assert!(pictures.get("éMILE").is_some() && pictures.get("notes").is_none());
    }

    #[test]
    fn each_fault_is_named() {
        let says = |files: &[(&str, &[u8])], words| {
            let error = read(files).unwrap_err();
            assert!(error.contains(words), "{error}");
        };
        says(&[], "no .png or .jpg");
        says(&[("cat.jpg", b"only some words, and no picture")], "cat.jpg, which is not a PNG");
        says(&[("cat.jpg", STAR), ("Cat.png", STAR)], "second picture for `cat`");
        says(&[("cat.png", &vec![0; 32_000_001])], "over 32 MB");
        says(&[("cat.png", &square(9000))], "on a side");
        says(&[("cat.png", &square(6000)), ("dog.png", &square(6000))], "pixels in all");
        assert!(
            Pictures::read(Path::new("no-such-folder")).unwrap_err().contains("no-such-folder")
        );
    }

    #[test]
    fn the_same_file_is_kept_only_once() {
        assert!(std::ptr::eq(for_ever(STAR.into()), for_ever(STAR.into())));
    }
}
