//! Organizations, and their view of projects.

use serde_json::{Value, json};

use super::{ORGANIZATION, Route, projects, route};
use crate::credentials::short_id;
use crate::error::{Result, missing};
use crate::request::{Request, bad_field, required};
use crate::timing::now;
use crate::world::{Project, World};

pub(super) const ROUTES: &[Route] = &[
    route("OrganizationGet", "GET", ORGANIZATION, "", get),
    route("OrganizationProjectsList", "GET", ORGANIZATION, "/projects", list_projects),
    route("OrganizationProjectsCreate", "POST", ORGANIZATION, "/projects", create_project),
    route("OrganizationProjectsGet", "GET", ORGANIZATION, "/project/{project}", |world, req| {
        Ok(view(member(world, req)?))
    }),
    route(
        "OrganizationProjectsUpdate",
        "PATCH",
        ORGANIZATION,
        "/project/{project}",
        update_project,
    ),
    route(
        "OrganizationProjectsDelete",
        "DELETE",
        ORGANIZATION,
        "/project/{project}",
        delete_project,
    ),
];

pub(crate) struct Organization {
    pub(crate) account_id: String,
    created: String,
    pub(crate) steps: Vec<Value>,
}

impl Default for Organization {
    fn default() -> Self {
        Self { account_id: short_id("a"), created: now(), steps: Vec::new() }
    }
}

pub(super) fn organization<'a>(
    world: &'a mut World,
    req: &Request,
) -> Result<&'a mut Organization> {
    let id = req.param("organization");
    world.organizations.get_mut(id).ok_or_else(|| missing("Organization", id))
}

fn member<'a>(world: &'a mut World, req: &Request) -> Result<&'a mut Project> {
    let project = world.project(req)?;
    if project.fields["organization_id"] != req.param("organization") {
        return Err(missing("Project", req.param("project")).code("project_not_found"));
    }
    Ok(project)
}

fn view(project: &Project) -> Value {
    let mut view = summary(project);
    view["organization_id"] = project.fields["organization_id"].clone();
    view
}

fn summary(project: &Project) -> Value {
    let fields = &project.fields;
    json!({
        "project_id": fields["project_name"],
        "parent_id": fields["account_id"], "account_id": fields["account_id"],
        "billing_group_id": fields["billing_group_id"], "base_port": project.base_port,
        "tags": fields["tags"], "tech_emails": fields["tech_emails"], "end_of_life_extension": {},
    })
}

fn get(world: &mut World, req: &Request) -> Result {
    let id = req.param("organization");
    let found = organization(world, req)?;
    Ok(json!({
        "organization_id": id, "organization_name": id, "account_id": found.account_id,
        "tier": "business", "create_time": found.created, "update_time": found.created,
    }))
}

fn list_projects(world: &mut World, req: &Request) -> Result {
    organization(world, req)?;
    let projects: Vec<_> = world
        .projects
        .iter()
        .filter(|(name, project)| {
            req.may_see(name) && project.fields["organization_id"] == req.param("organization")
        })
        .map(|(_, project)| summary(project))
        .collect();
    Ok(json!({"total_project_count": projects.len(), "projects": projects}))
}

fn edited(world: &World, fields: Value, req: &Request) -> Result {
    let mut fields = projects::edited(world, fields, req)?;
    if let Some(parent) = req.body.optional_text("parent_id")? {
        if parent.starts_with("org") {
            return Err(bad_field(
                "parent_id",
                "must be the id of an account, not of an organization",
            ));
        }
        fields["account_id"] = parent.into();
    }
    Ok(fields)
}

fn create_project(world: &mut World, req: &Request) -> Result {
    let account = organization(world, req)?.account_id.clone();
    let name = projects::checked_name(req, "project_id")?;
    req.body.text("billing_group_id")?;
    required("tags", req.body.tags()?)?;
    let mut project = projects::blank(world, name, req)?;
    project.fields["organization_id"] = req.param("organization").into();
    project.fields["account_id"] = account.into();
    project.fields = edited(world, project.fields, req)?;
    project.base_port = req.body.integer("base_port", 10_000..=30_000)?.or(Some(12_690));
    Ok(view(world.projects.entry(name.to_owned()).or_insert(project)))
}

fn update_project(world: &mut World, req: &Request) -> Result {
    let fields = member(world, req)?.fields.clone();
    let fields = edited(world, fields, req)?;
    let project = member(world, req)?;
    project.base_port = req.body.integer("base_port", 10_000..=30_000)?.or(project.base_port);
    project.fields = fields;
    Ok(view(project))
}

fn delete_project(world: &mut World, req: &Request) -> Result {
    member(world, req)?;
    projects::delete(world, req).map(|_| Value::Null)
}
