//! Organizations, and their view of projects.

use serde_json::{Value, json};

use super::{ORGANIZATION, Route, projects, route};
use crate::credentials::{short_id, uuid};
use crate::error::{Result, missing};
use crate::request::{Request, bad_field, required};
use crate::timing::now;
use crate::world::{Project, World};

pub(super) const ROUTES: &[Route] = &[
    route("OrganizationGet", "GET", ORGANIZATION, "", get),
    route("AccountGet", "GET", "/v1/account/{account}", "", account),
    route("BillingGroupList", "GET", "/v1/billing-group", "", billing_groups),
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
    billing_group_id: String,
    created: String,
    pub(crate) steps: Vec<Value>,
}

impl Default for Organization {
    fn default() -> Self {
        Self {
            account_id: short_id("a"),
            billing_group_id: uuid(),
            created: now(),
            steps: Vec::new(),
        }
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

fn account(world: &mut World, req: &Request) -> Result {
    let id = req.param("account");
    let mut all = world.organizations.iter();
    let (name, found) =
        all.find(|(_, it)| it.account_id == id).ok_or_else(|| missing("Account", id))?;
    Ok(json!({"account": {
        "account_id": id, "root_account_id": id, "account_name": name, "organization_id": name,
        "account_owner_team_id": "owners", "is_account_owner": true,
        "primary_billing_group_id": found.billing_group_id,
        "create_time": found.created, "update_time": found.created,
    }}))
}

/// Each organization has one.
fn billing_groups(world: &mut World, _: &Request) -> Result {
    const BLANK: &str = "billing_address_id billing_extra_text city company country country_code \
        shipping_address_id state vat_id zip_code";
    let groups = world.organizations.iter().map(|(name, owner)| {
        let mut group = json!({
            "billing_group_id": owner.billing_group_id, "billing_group_name": "Default billing group",
            "account_id": owner.account_id, "account_name": name, "create_time": owner.created,
            "address_lines": [], "billing_contact_emails": [], "billing_emails": [], "card_info": null,
            "billing_currency": "USD", "billing_type": "regular", "payment_method": "accrual",
            "estimated_balance_local": "0.00", "estimated_balance_usd": "0.00",
        });
        BLANK.split_whitespace().for_each(|field| group[field] = "".into());
        group
    });
    Ok(json!({"billing_groups": groups.collect::<Value>()}))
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
