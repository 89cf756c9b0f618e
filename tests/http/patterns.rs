use serde_json::json;

use crate::client::GLIDER;
use crate::generations::large_soup;
use crate::server::Server;

#[test]
fn a_saved_pattern_opens_again_after_a_restart() {
    let server = Server::start();
    let request = json!({"name": "Later", "pattern": GLIDER, "rule": "B36/S23:T9,8", "at": 4});
    let created = server.visitor().post("patterns", &request).expect(201);
    let id = created.field("id");
    assert_eq!((id.len(), created.field("url")), (16, format!("{}/patterns/{id}", server.origin)));

    let database = server.database.clone();
    drop(server);
    let pattern = "#CXRLE Pos=-4,-4 Gen=4\nx = 9, y = 8, rule = B36/S23:T9,8\n4$5bo$6bo$4b3o!\n";
    assert_eq!(
        Server::on(&database, &[]).visitor().get(&format!("/api/patterns/{id}")).json(),
        json!({"id": id, "name": "Later", "rule": "B36/S23:T9,8", "pattern": pattern, "population": "5", "public": false})
    );
}

#[test]
fn any_name_comes_back_exactly_and_as_text() {
    let server = Server::start();
    let visitor = server.visitor();
    for name in [
        "<script>alert(1)</script>",
        "Ünï 🦀",
        "\"'; DROP TABLE patterns; --",
        &"🦀".repeat(80),
        &"İ".repeat(80),
    ] {
        let id = visitor.save(name);
        assert_eq!(visitor.get(&format!("/api/patterns/{id}")).field("name"), name);
        for path in ["/patterns".to_owned(), format!("/patterns/{id}"), format!("/patterns/{id}.svg")] {
            assert!(!visitor.get(&path).expect(200).text.contains("<script>alert"));
        }
        let download = visitor.get(&format!("/patterns/{id}.rle"));
        assert!(download.text.starts_with(&format!("#N {name}\n")));
        assert!(!download.header("content-disposition").contains(['"', '<']));
    }
}

#[test]
fn bad_names_and_unknown_ids_are_told_the_cause() {
    let server = Server::start();
    let visitor = server.visitor();
    for (name, cause) in [(" ", "1 to 80"), (&"x".repeat(81), "1 to 80"), ("a\nb", "line breaks")] {
        visitor.post("patterns", &json!({"name": name, "pattern": GLIDER})).expect_problem(400, cause);
    }
    visitor.get("/api/patterns/nothing").expect_problem(404, "no such pattern");
    assert!(visitor.get("/patterns/nothing").expect(404).text.contains("<p>There is no such pattern"));
    visitor.api("DELETE", "patterns/glider", &json!({})).expect_problem(403, "built-in");
}

#[test]
fn a_browser_lists_renames_and_deletes_its_own_patterns() {
    let server = Server::start();
    let (mine, theirs) = (server.visitor(), server.visitor());
    let id = mine.save("Mine alone");
    theirs.save("Theirs");
    assert!(mine.get("/patterns").text.contains("Mine alone") && !theirs.get("/patterns").text.contains(&id));

    mine.form(&format!("/patterns/{id}"), &[("name", "Renamed")]).expect(303);
    assert!(mine.get("/patterns?q=rENAMED").text.contains(&id));
    mine.form(&format!("/patterns/{id}/delete"), &[]).expect(303);
    mine.get(&format!("/patterns/{id}")).expect(404);
}

#[test]
fn the_gallery_needs_an_account_and_is_searched_and_paged() {
    let server = Server::start();
    let (stranger, admin) = (server.visitor(), server.admin("admin@example.org"));
    let public = |name: &str, pattern| json!({"name": name, "pattern": pattern, "public": true});
    stranger.post("patterns", &public("Mine", GLIDER)).expect_problem(401, "Sign in");
    admin.post("patterns", &public("100% Éclair", "3o!")).expect(201);
    for number in 0..25 {
        admin.post("patterns", &public(&format!("Ship {number}"), GLIDER)).expect(201);
    }
    admin.save("Unlisted");

    let count = |query: &str| {
        stranger.get(&format!("/patterns?section=gallery&{query}")).expect(200).text.matches("<h3>").count()
    };
    let queries =
        ["", "page=2", "page=3", "q=%25", "q=_", "q=%C3%A9cl", "q=ship+2", "kind=oscillator", "q=unlisted"];
    assert_eq!(queries.map(count), [24, 2, 0, 1, 0, 1, 6, 1, 0]);
}

#[test]
fn a_large_pattern_is_saved_whole() {
    let server = Server::start();
    let (visitor, pattern) = (server.visitor(), large_soup(2000));
    let id = visitor.post("patterns", &json!({"name": "Large", "pattern": pattern})).expect(201).field("id");
    assert!(visitor.get(&format!("/api/patterns/{id}")).field("pattern") == pattern);
}

#[test]
fn a_full_quota_refuses_and_evicts_nothing_until_something_is_deleted() {
    for (setting, cause) in
        [("QUOTA_MB_PER_ADDRESS", "This address has used its quota of 1 MB"), ("QUOTA_MB_TOTAL", "is full")]
    {
        let server = Server::with(&[(setting, "1")]);
        let (visitor, request) = (server.visitor(), json!({"name": "Large", "pattern": large_soup(1800)}));
        let id = visitor.post("patterns", &request).expect(201).field("id");
        server.visitor().post("patterns", &request).expect_problem(403, cause);
        server.admin("admin@example.org").post("patterns", &request).expect(201);

        visitor.api("DELETE", &format!("patterns/{id}"), &json!({})).expect(204);
        visitor.post("patterns", &request).expect(201);
    }
}

#[test]
fn every_kind_of_download_is_served_and_plaintext_says_what_it_loses() {
    let server = Server::start();
    let visitor = server.visitor();
    for (extension, start) in [
        ("rle", "#N Glider"),
        ("cells", "!Name"),
        ("mc", "[M2]"),
        ("svg", "<svg"),
        ("png", "\u{fffd}PNG"),
        ("gif", "GIF89a"),
    ] {
        assert!(visitor.get(&format!("/patterns/glider.{extension}")).expect(200).text.starts_with(start));
    }
    assert!(
        visitor.get("/patterns/replicator.cells").header("lifeboard-loss").contains("the rule of B36/S23")
    );
    assert!(visitor.get("/patterns/replicator").text.contains("Plaintext holds only a shape"));
}
