use super::{StoreError, User, digest};

/// Whose a pattern or board is: an account's, or that of the browser that holds a cookie.
#[derive(Debug, Clone, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Owner(String);

impl Owner {
    pub fn browser(token: &str) -> Self {
        Self(format!("browser:{}", digest([token])))
    }

    pub fn user(id: &str) -> Self {
        Self(format!("user:{id}"))
    }
}

/// Who is asking.
#[derive(Debug, Clone)]
pub struct Actor {
    pub owner: Owner,
    pub is_admin: bool,
}

impl Actor {
    pub fn may_change(&self, owner: &Owner) -> bool {
        self.is_admin || self.owner == *owner
    }

    pub(super) fn check(&self, owner: &Owner, what: &'static str) -> Result<(), StoreError> {
        self.may_change(owner).then_some(()).ok_or(StoreError::NotYours(what))
    }
}

impl From<&User> for Actor {
    fn from(user: &User) -> Self {
        Self { owner: Owner::user(&user.id), is_admin: user.is_admin() }
    }
}
