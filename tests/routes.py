"""Every route, and who is meant to reach it. A new route fails the tests until it is listed."""

from django.urls import URLResolver, get_resolver


def _routes(patterns, arguments=()):
    for pattern in patterns:
        taken = (*arguments, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern.url_patterns, taken)
        else:
            yield pattern.name, taken


ARGUMENTS = dict(_routes(get_resolver().url_patterns))

_ACCESS = {
    "anyone": "home sign_in sign_out about tables shut_out health",
    "its secret": "set_up enter take_seat invitation",
    "any GM": "start_sample load change_password",
    "the table": "poll",
    "the seat": """
        play play_journal play_roll play_charts play_map play_hex play_picture play_map_for_a_post
        play_all_rolls play_roll_the_rest
        play_forecast play_run_batch play_rules""",
    "the owner": """
        play_sheet play_orders play_keep_orders play_hit_points play_hit_dice play_notes play_purse
        play_share_coins play_take_gear play_gear play_stow play_hand_over play_remove_gear
        play_private play_take_from_stores play_put_back""",
    "the GM": """
        dashboard save_plan take_step take_vote call_check check_odds short_rest
        threat lead project party add_member sheet edit_member hit_points notes exhaustion
        member_conditions
        add_effect end_effect presence move_member kill raise gear edit_gear count_gear stow
        hand_over remove_gear catalog search_catalog own_gear hand_over_all purse share_coins food
        water fill restock stock_up go_without stop_tracking caves quick_passage
        outfit shopping_list roll_on_demand
        recover chamber cave delete_cave add_passage wait place passage edit_passage delete_passage
        best go stop_on_the_way stop_here turn_back rig take_rope_up rescue chip rescue_otherwise
        approach goes ahead overrides hands armor kindle douse journal write_up correct undo
        change_die reveal players sharing curtain party_link seat replace_link remove_seat invite
        withdraw remove_gm roll roll_the_rest call_off post_days post_crossing post_correction
        mark_post unmark_post post_rules
        all_rolls post_dice count_changes
        post_status reference settings terrain map chosen_hex grid stroke take_back_map delete_map
        import_map land picture upload_picture line_up remove_picture map_for_a_post
        location delete_location find_location place_party find_bearings
        key show_text show_part_of_text stop_showing_text export_key change_locations
        route encounter_tables encounter_table
        delete_table forecast run_batch charts preset reset_rules import_party
        print_party export_roster export_gear export_days roster_template gear_template
        every_link campaign_file delete_campaign redo show_narration settle_left_behind
        setting_file load_setting
        keyed encounter_again note_ending return_to_site
        skip_days show_encounter delete_terrain lose_location import_tables import_key
        weather choose_climate choose_seasons settle_mismatch add_climate import_climate region
        rename_climate reset_climate delete_climate season_table delete_season delete_region
        custom_rules draft_rule turn_on_ready_made keep_called_check custom_rule copy_rule
        call_rule decline_rule coming_effect
        switch_rule move_rule show_rule delete_rule keep_check
        name_and_date travel_rules navigation_rules foraging_rules encounter_rules supply_rules
        add_conveyance edit_conveyance unmake_conveyance delete_own_kind crew
        site new_site strike_light enter_site leave_site next_turn several_turns make_noise
        turn_rules
        even_loads leave_cache cache_gear take_up who_goes who_goes_preview rejoin
        load_rules rest_rules healing_rules caving_rules""",
}
ACCESS = {route: who for who, routes in _ACCESS.items() for route in routes.split()}

# Each of the GM's routes, and whether it also takes a number.
CAMPAIGN_ROUTES = {r: "number" in ARGUMENTS[r] for r, who in ACCESS.items() if who == "the GM"}
