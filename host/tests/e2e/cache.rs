//! The folder that libraries are loaded from: shared, damaged, read-only or open to others.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::*;

/// Where the `text` view is unpacked, with the sandbox's `tmp` as the temporary folder.
fn unpacked(sandbox: &Sandbox, mut command: std::process::Command) -> PathBuf {
    fs::create_dir_all(sandbox.path("tmp")).unwrap();
    let run = Run::of(command.env("TMPDIR", sandbox.path("tmp"))).succeeded();
    let all: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    all.iter().find(|plugin| plugin["name"] == "text").unwrap()["path"].as_str().unwrap().into()
}

fn listed(sandbox: &Sandbox) -> PathBuf {
    unpacked(sandbox, sandbox.command("plugins --json"))
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.iter().any(|part| part == folder)
}

#[test]
fn hosts_that_start_together_share_a_cache_and_mend_a_damaged_one() {
    let sandbox = Sandbox::new();
    let play = || sandbox.events("--seed 1 --view text --input bot --duration 5").len();
    let counts = std::thread::scope(|threads| {
        [(); 8].map(|()| threads.spawn(play)).map(|host| host.join().unwrap())
    });
    let library = listed(&sandbox);
    assert!(is_in(&library, "cache"));
    let whole = fs::read(&library).unwrap();
    for damaged in [b"damaged".to_vec(), vec![0; whole.len()]] {
        fs::write(&library, damaged).unwrap();
        assert_eq!(counts, [play(); 8]);
        assert!(fs::read(&library).unwrap() == whole);
    }
}

#[cfg(unix)]
mod permissions {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    fn set_mode(path: impl AsRef<Path>, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    fn mode(path: &Path) -> u32 {
        fs::symlink_metadata(path).unwrap().mode() & 0o7777
    }

    #[test]
    fn nothing_is_loaded_from_a_cache_that_others_can_write_or_rename() {
        for (folder, mode, is_used) in [
            ("open/real/plugins", 0o777, false),
            ("open/real/plugins", 0o1777, false),
            ("open/real", 0o775, false),
            ("open", 0o757, false),
            ("open", 0o1777, true),
        ] {
            let sandbox = Sandbox::new();
            sandbox.write("open/real/plugins/placeholder", "");
            symlink("open/real", sandbox.path("cache")).unwrap();
            set_mode(sandbox.path(folder), mode);
            let library = listed(&sandbox);
            assert_eq!(is_in(&library, "real"), is_used, "{folder}: {library:?}");
            assert_eq!(library.to_string_lossy().contains("tmp/headlong-cache-"), !is_used);
        }
    }

    #[test]
    fn with_no_safe_folder_nothing_is_loaded() {
        let sandbox = Sandbox::new();
        set_mode(sandbox.path(""), 0o777);
        Run::of(sandbox.command("--display none --input bot").env("TMPDIR", sandbox.path("tmp")))
            .refused(&["another user can write to", "HEADLONG_CACHE_DIR"]);
    }

    #[test]
    fn what_is_unpacked_is_private_under_any_umask_and_is_made_so_again() {
        let sandbox = Sandbox::new();
        let library = unpacked(&sandbox, sandbox.command_after("umask 0", "plugins --json"));
        let modes = || library.ancestors().take(3).map(mode).collect::<Vec<_>>();
        assert_eq!(modes(), [0o600, 0o700, 0o700]);
        library.ancestors().zip([0o666, 0o777, 0o755]).for_each(|(path, to)| set_mode(path, to));
        assert_eq!((listed(&sandbox), modes()), (library.clone(), vec![0o600, 0o700, 0o700]));

        fs::rename(&library, sandbox.path("elsewhere")).unwrap();
        symlink(sandbox.path("elsewhere"), &library).unwrap();
        assert!(!listed(&sandbox).is_symlink());
    }

    #[test]
    fn a_cache_that_is_read_only_or_another_users_is_passed_over() {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("cache")).unwrap();
        set_mode(sandbox.path("cache"), 0o555);
        // Root can write anywhere, and is alone in being able to give a folder away.
        if fs::metadata(sandbox.path("cache")).unwrap().uid() == 0 {
            chown(sandbox.path("cache"), Some(65534), None).unwrap();
        }
        assert!(is_in(&listed(&sandbox), "tmp") && !is_in(&listed(&sandbox), "cache"));
    }
}

#[test]
#[cfg(unix)]
fn what_has_long_been_unused_is_pruned_and_doctor_says_what_is_kept() {
    let sandbox = Sandbox::new();
    let in_use = listed(&sandbox);
    let date = |path: &Path, days: u64| {
        let then = std::time::SystemTime::now() - std::time::Duration::from_secs(days * 86_400);
        fs::File::open(path).unwrap().set_modified(then).unwrap();
    };
    let folders = [
        ("0123456789abcdef", 40, false),
        ("fedcba9876543210", 20, true),
        ("work-0123456789abcdef", 9, false),
        (".tmpKilled", 3, false),
        (".tmpRunning", 0, true),
        ("someone-elses", 400, true),
    ];
    let cache = sandbox.path("cache/plugins");
    for (name, days, _) in folders {
        sandbox.write(&format!("cache/plugins/{name}/file"), "");
        date(&cache.join(name), days);
    }
    date(&in_use.with_file_name(".used"), 40);
    date(&cache.join(".used"), 2);
    assert!(listed(&sandbox).exists());
    for (name, _, is_kept) in folders {
        assert_eq!(cache.join(name).exists(), is_kept, "{name}");
    }

    sandbox.write("data/recordings/a.jsonl", vec![0; 2_500_000]);
    let report = sandbox.run("doctor").succeeded().out;
    assert!(report.contains("holds 2.5 MB (recordings: 1, profiles: 0)"), "{report}");
}
