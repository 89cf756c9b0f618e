use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::rc::Rc;

use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection};
use tempfile::TempDir;

use crate::client::Client;

pub const PASSWORD: &str = "correct horse battery";

pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    pub fn fresh() -> Rc<Self> {
        let folder = TempDir::new().unwrap();
        let Ok(server) = std::env::var("TEST_MYSQL_URL") else {
            return Rc::new(Self {
                url: format!("sqlite:{}", folder.path().join("test.db").display()),
                folder,
            });
        };
        let name = format!("test_{}", rand::random::<u64>());
        actix_web::rt::System::new().block_on(async {
            let mut connection = MySqlConnection::connect(&server).await.unwrap();
            connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
        });
        Rc::new(Self { url: format!("{server}/{name}"), folder })
    }

    pub fn command(&self) -> Command {
        let mut command = lifeboard();
        command
            .current_dir(self.folder.path())
            .env("DATABASE_URL", &self.url)
            .env("PORT", "0")
            .env("LOG_LEVEL", "error");
        command
    }
}

/// The binary, away from whatever settings this machine has.
pub fn lifeboard() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifeboard"));
    command.env_clear();
    command
}

pub fn with_input(command: &mut Command, input: &str) -> Output {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that refuses its arguments ends without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

pub struct Server {
    pub origin: String,
    pub database: Rc<Database>,
    process: Child,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        Self::on(&Database::fresh(), settings)
    }

    pub fn on(database: &Rc<Database>, settings: &[(&str, &str)]) -> Self {
        let mut process =
            database.command().envs(settings.iter().copied()).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let origin = greeting.split_whitespace().last().expect("the server prints its address").to_owned();
        Self { origin, database: Rc::clone(database), process }
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.origin)
    }

    pub fn admin(&self, email: &str) -> Client {
        let arguments = ["create-admin-user", "--name", "An admin", "--email", email, "--password-stdin"];
        let output = with_input(self.database.command().args(arguments), &format!("{PASSWORD}\n"));
        assert!(output.status.success(), "{output:?}");
        self.signed_in(email)
    }

    pub fn user(&self, admin: &Client, email: &str) -> Client {
        admin
            .form("/admin/users", &[("name", "A user"), ("email", email), ("password", PASSWORD)])
            .expect(303);
        self.signed_in(email)
    }

    pub fn signed_in(&self, email: &str) -> Client {
        let client = self.visitor();
        client.sign_in(email, PASSWORD).expect(303);
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
